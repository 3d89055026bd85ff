// A friend's link: the page comes from the game's own server, and plays a CPU that sits in the room.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { until } from "./player.js";
import { insecureHost, nativeGame, pageFolder } from "./site.js";
import { newProfile, openTab } from "./visit.js";

/**
 * Runs the native program until the test ends.
 * @param {import("node:test").TestContext} t
 * @param {string[]} words
 */
async function runForLink(t, ...words) {
  const program = spawn(nativeGame, words, { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => program.kill());
  const exit = once(program, "exit");
  const [line] = await once(createInterface(program.stdout), "line");
  return { link: String(line), exit };
}

test("a link opens its room, a reload keeps the seat, and both recordings agree", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "ochimono-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const recording = join(folder, "cpu.json");
  const server = await runForLink(t, "serve", "--port", "0", "--web", pageFolder);
  const cpu = await runForLink(t, "join", server.link, "--new", "--cpu", "1", "--record", recording);

  const link = new URL(cpu.link);
  link.hostname = insecureHost;
  const player = await openTab(await newProfile(t, {}, link.origin), "playing", link.href);
  await player.sees("CPU 1");
  await player.clicks("I am ready");
  await player.sees("Hold");
  await player.reload();
  await player.sees("Hold");
  await player.pressesUntil("Space", "Rematch");
  assert.deepEqual(await cpu.exit, [0, null]);
  assert.ok(!(await player.shows("forfeit")));

  const kept = await until("the replay", async () => (await player.stored("replays/"))[0]);
  const here = await player.page.evaluate((text) => window.ochimono.verify(text), kept);
  assert.equal(here.output[0], execFileSync(nativeGame, ["verify", recording], { encoding: "utf8" }).trimEnd());
  assert.deepEqual(JSON.parse(kept).inputs, JSON.parse(readFileSync(recording, "utf8")).inputs);
});
