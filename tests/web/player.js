// A person at the page: reads the screen, presses keys, clicks, and handles files.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { strToU8, zipSync } from "fflate";
import { sprint } from "./seed_zero.js";

const patienceMs = Number(process.env.PATIENCE ?? 90) * 1000;

/**
 * Gives the first result that is truthy.
 * @template T
 * @param {string} what
 * @param {() => Promise<T> | T} attempt
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, attempt) {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(30)) {
    const result = await attempt();
    if (result) {
      return result;
    }
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** @param {Record<string, string>} files */
export function zipOf(files) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
}

export class Player {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} state of the page, as in status.js */
  async reaches(state) {
    await this.page.waitForSelector(`html[data-state=${state}]`, { state: "attached", timeout: patienceMs });
  }

  async reload() {
    await this.page.reload();
    await this.reaches("playing");
  }

  texts() {
    return this.page.evaluate(() => window.ochimono.texts());
  }

  /** Everything on the screen, joined so that a wrapped sentence reads whole. */
  async screen() {
    return (await this.texts()).map(({ text }) => text).join(" ");
  }

  /** @param {string} words in any letter case */
  async shows(words) {
    return (await this.screen()).toLowerCase().includes(words.toLowerCase());
  }

  /** @param {string} words */
  async sees(words) {
    await until(words, () => this.shows(words)).catch(async () => {
      assert.fail(`no "${words}" in: ${await this.screen()}`);
    });
  }

  /** The middle of a label, once it has come to rest, in CSS pixels. @param {string} label */
  async placeOf(label) {
    let before = "";
    const found = await until(label, async () => {
      const texts = await this.texts();
      // A narrow button has its label on two lines.
      const labels = texts.filter(({ text }, index) => [text, `${text} ${texts[index + 1]?.text}`].includes(label));
      const isStill = before === (before = JSON.stringify(labels));
      return isStill ? labels[0] : undefined;
    });
    const ratio = await this.page.locator("#canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.width / canvas.clientWidth);
    return { x: found.x / ratio, y: found.y / ratio };
  }

  /** @param {string[]} labels */
  async clicks(...labels) {
    for (const label of labels) {
      const { x, y } = await this.placeOf(label);
      await this.page.mouse.click(x, y);
    }
  }

  /** @param {string[]} labels */
  async taps(...labels) {
    for (const label of labels) {
      const { x, y } = await this.placeOf(label);
      await this.page.touchscreen.tap(x, y);
    }
  }

  /** @param {string[]} keys */
  async presses(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /**
   * @param {string} key
   * @param {string} words
   */
  async pressesUntil(key, words) {
    await until(words, async () => (await this.shows(words)) || void (await this.presses(key)));
  }

  /** A first room asks for it. @param {string} name */
  async givesName(name) {
    await this.sees("The others in a room see it");
    await until("the line", () => this.page.evaluate(() => document.activeElement?.id === "typing"));
    await this.page.keyboard.type(name);
    await this.presses("Enter");
    await this.sees("I am ready");
  }

  /** From the title. Zen has no end, and its journal appears when the countdown is over. */
  async startsZen() {
    await this.clicks("Train", "Zen");
    await until("the game to start", async () => (await this.stored("playing/")).length > 0);
  }

  /**
   * From the title to the results. Space would choose Play again, so this needs `withPlainKeys`.
   * @param {boolean} [clearsLines] as a best needs. It takes `withSeedZero`.
   */
  async losesMarathon(clearsLines = false) {
    await this.clicks("Tetris", "Marathon");
    if (clearsLines) {
      await until("the clock", async () => /0:(0[1-9]|[1-5]\d)/.test(await this.screen()));
      for (const { turns, columns } of sprint.slice(0, 12)) {
        const moves = Array(Math.abs(columns)).fill(columns < 0 ? "ArrowLeft" : "ArrowRight");
        await this.presses(...turns.map((turn) => (turn === "c" ? "x" : "z")), ...moves, "j");
      }
    }
    await this.pressesUntil("j", "Game over");
    await this.sees("Watch replay");
    await sleep(700); // Results ignore clicks for half a second.
  }

  /** J drops and pops, and does nothing in a menu. */
  async withPlainKeys() {
    const settings = 'keys.tetris.hard = ["J"]\nkeys.drops.pop = ["J"]\n';
    await this.imports({ "settings.toml": settings });
  }

  /**
   * Drops a zip, and closes the report.
   * @param {Record<string, string>} files
   */
  async imports(files, report = "Imported") {
    await this.drops("dropped.zip", zipOf(files));
    await this.sees(report);
    await this.presses("Escape");
    await until("the report to close", async () => !(await this.shows("dropped.zip")));
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  async drops(name, bytes) {
    await this.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
        dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      },
      { name, bytes: [...bytes] },
    );
  }

  /**
   * @param {string} label
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  async picks(label, name, bytes) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.clicks(label)]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  }

  /** @param {() => Promise<void>} action */
  async downloads(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /**
   * The texts of the files in the browser's database whose paths start like this.
   * @param {string} start
   * @returns {Promise<string[]>}
   */
  stored(start) {
    return this.page.evaluate(
      (path) =>
        new Promise((resolve) => {
          const opening = indexedDB.open("ochimono");
          opening.onsuccess = () => {
            const table = opening.result.transaction("files").objectStore("files");
            const all = table.getAll(IDBKeyRange.bound(path, `${path}\uffff`));
            all.onsuccess = () => resolve(all.result.map(({ bytes }) => new TextDecoder().decode(bytes)));
            opening.result.close();
          };
        }),
      `/data/${start}`,
    );
  }

  /** The inputs of the one game in progress, as far as they are stored. @returns {Promise<[number, string][]>} */
  async storedInputs() {
    const [journal = ""] = await this.stored("playing/");
    return journal.split("\n").flatMap((line) => (line === "" ? [] : JSON.parse(line).inputs));
  }

  /** The last tick that the browser's database has of the game in progress. */
  async journalEnd() {
    const lines = (await this.stored("playing/")).flatMap((journal) => journal.trim().split("\n"));
    return Math.max(0, ...lines.map((line) => JSON.parse(line).end));
  }

  async replays() {
    return (await this.stored("replays/")).map((text) => JSON.parse(text));
  }

  /** A headless tab is never really hidden. @param {boolean} hidden */
  async setHidden(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}
