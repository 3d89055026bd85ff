// A person at the desktop game in one of the homes, who presses real keys and reads the screen's pixels.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { until } from "../web/player.js";
import { nativeGame } from "../web/site.js";
import { newFolder, start } from "./rig.js";

let lastDisplay = 0;

export class Desktop {
  #data = newFolder();
  #variables = { DISPLAY: `:${++lastDisplay}`, SDL_AUDIODRIVER: "dummy", LC_ALL: "C.UTF-8", OMP_THREAD_LIMIT: "1" };
  /** @type {ReturnType<typeof start> | undefined} */
  #game;

  /**
   * Starts the game, and goes to the question that Host asks.
   * @param {import("node:test").TestContext} t
   * @param {import("./rig.js").Home} home
   */
  async choosesHost(t, home) {
    writeFileSync(join(this.#data, "settings.toml"), 'keys.tetris.hard = ["J"]\nplayer_1.name = "Mei"\n');
    writeFileSync(join(this.#data, "choices.json"), JSON.stringify({ format: 1, choices: { "online.rounds": "1" } }));
    // With no lock file, since a lock's process number means nothing outside the rig.
    const display = ["Xvfb", this.#variables.DISPLAY, "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"];
    const screen = start(t, display);
    await until("Xvfb", () => /^\d+$/m.test(screen.printed));
    this.#game = start(t, home.inside(nativeGame, "--data-dir", this.#data), this.#variables);
    await this.#run("xdotool search --sync --onlyvisible --name '^ochimono$' windowfocus --sync mousemove 2 2");
    await this.sees("Versus");
    await this.presses("Down", "Down", "Down", "Return", "Up", "Right", "Return");
    await this.sees("no accounts");
    await this.presses("Return");
    await this.sees("Where is your friend");
    return this;
  }

  /** @param {"On this network" | "Elsewhere"} answer */
  async answers(answer) {
    await this.presses(...(answer === "Elsewhere" ? ["Down"] : []), "Return");
  }

  /** @param {string[]} keys */
  async presses(...keys) {
    await this.#run(`xdotool key --delay 30 ${keys.join(" ")}`);
  }

  /** @param {string} words */
  async sees(words) {
    let read = "";
    await until(words, async () => {
      await sleep(400); // Screens fade in, and reading one is dear.
      const picture = "xwd -root -silent | convert xwd:- -colorspace Gray -negate -level 30%,70% pgm:-";
      read = (await this.#run(`${picture} | tesseract - - --psm 11 --dpi 96`)).replace(/\s+/g, " ");
      return read.includes(words);
    }).catch(() => assert.fail(`no "${words}" in: ${read}`));
  }

  copiesLink() {
    return until("the link", async () => {
      await this.presses("ctrl+c");
      return this.#run("sleep 0.2; xclip -out -selection clipboard || true");
    });
  }

  /** Its journal appears when both have played a tick. */
  isInMatch() {
    return readdirSync(this.#data, { recursive: true }).some((file) => String(file).endsWith(".jsonl"));
  }

  /** Drops every piece where it appears, and gives the replay. */
  async losesMatch() {
    const folder = join(this.#data, "replays");
    const name = await until("the match to end", async () => {
      await this.presses("j");
      return readdirSync(this.#data).includes("replays") && readdirSync(folder).find((file) => file.endsWith(".json"));
    });
    return JSON.parse(readFileSync(join(folder, String(name)), "utf8"));
  }

  async isToldToEnd() {
    this.#game?.program.kill("SIGTERM");
    assert.deepEqual(await this.#game?.exit, [0, null]);
  }

  /** @param {string} command */
  async #run(command) {
    return (await promisify(execFile)("sh", ["-c", command], { env: { ...process.env, ...this.#variables } })).stdout;
  }
}
