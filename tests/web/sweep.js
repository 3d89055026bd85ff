// Takes the large inputs of bench_sweep through the page, and prints the longest task of each step.
// usage: node tests/web/sweep.js SWEEP_FOLDER [MATCH...]
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, until } from "./player.js";
import { launch, serve } from "./site.js";

const [folder, ...matches] = process.argv.slice(2);
if (folder === undefined) {
  throw new Error("usage: node tests/web/sweep.js SWEEP_FOLDER [MATCH...]");
}
const site = await serve();
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
const player = new Player(page);

/**
 * The browser reads the files itself, which is far quicker than sending it their bytes.
 * @param {string | string[]} paths a folder, or files
 */
async function inputWith(paths) {
  const input = await page.evaluateHandle(
    (webkitdirectory) =>
      document.body.appendChild(
        Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true, webkitdirectory }),
      ),
    typeof paths === "string",
  );
  await input.setInputFiles(paths, { timeout: 0 });
  return input;
}

/** Puts a data folder in the browser's database, as if it had been played there. @param {string} data */
async function store(data) {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "<body>" }));
  await page.goto(`${site.secure}blank`);
  await (await inputWith(data)).evaluate(async (input) => {
    /** @type {import("../../assets/web/storage.js").StoredFile[]} */
    const stored = [];
    for (const file of Array.from(input.files ?? [])) {
      stored.push({ path: `/${file.webkitRelativePath}`, bytes: new Uint8Array(await file.arrayBuffer()), written: 0 });
    }
    const opening = indexedDB.open("ochimono");
    opening.onupgradeneeded = () => {
      const table = opening.result.createObjectStore("files", { keyPath: "path" });
      stored.forEach((file) => table.put(file));
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  });
}

/** @param {string[]} paths */
async function drop(paths) {
  await (await inputWith(paths)).evaluate((input) => {
    const dataTransfer = new DataTransfer();
    Array.from(input.files ?? []).forEach((file) => dataTransfer.items.add(file));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  });
}

/** @typedef {{pid: number, tid: number, tdur?: number, args?: {name?: string}}} TraceEvent */

/**
 * A task is timed by its thread's own clock, so that a busy machine changes it little.
 * @param {string} name
 * @param {() => Promise<unknown>} step
 */
async function measure(name, step) {
  await browser.startTracing(page, { categories: ["toplevel"] });
  const start = performance.now();
  await step();
  const taken = performance.now() - start;
  await sleep(500);
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain");
  const longest = events
    .filter((event) => threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid))
    .reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0);
  console.log(`${name.padEnd(24)}${taken.toFixed(0).padStart(8)}${longest.toFixed(0).padStart(14)}`);
}

/** @param {() => Promise<unknown>} action @param {string} words */
const thenSees = (action, words) => () => action().then(() => player.sees(words));

async function backToTitle() {
  await until("the title", async () => (await player.shows("落ちもの")) || void (await player.presses("Escape")));
}

const large = join(folder, "large");
await store(join(large, "data"));
console.log(`${"milliseconds".padEnd(24)}    done  longest task`);
await measure("launch", () => page.goto(site.secure).then(() => player.reaches("playing")));
await measure("title and Today", () => player.sees("Daily Drops"));
await measure("Records", thenSees(() => player.clicks("Records"), "pieces a second"));
await backToTitle();
await measure("Zen: viewer", thenSees(() => drop([join(large, "zen.json")]), "Take over"));
await measure("Zen: seeks", () => player.presses("End", "PageUp", "Home"));
await measure("Zen: review", thenSees(() => player.presses("v"), "Going over the moves"));
await backToTitle();
await measure("Sprint: viewer", thenSees(() => drop([join(large, "sprint.json")]), "Take over"));
await backToTitle();
await measure("Zen: Continue", thenSees(() => player.clicks("Continue"), "Resume"));
if (matches.length > 0) {
  await measure("matches: until it begins", thenSees(() => drop(matches.slice(0, 100)), "Importing"));
  await measure("matches: five seconds", () => sleep(5000));
}
await browser.close();
site.close();
