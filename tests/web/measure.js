// Prints the browser's figures for docs/performance.md. usage: node tests/web/measure.js
import { setTimeout as sleep } from "node:timers/promises";
import { strToU8 } from "fflate";
import { Player, until } from "./player.js";
import { launch, phone, serve } from "./site.js";

const site = await serve();
const browser = await launch();

/**
 * @param {number[]} values
 * @param {number} share
 */
function percentile(values, share) {
  return Number(values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]).toFixed(1);
}

/** Notes when the title appears, and when each frame starts and ends. */
function instrument() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      performance.measure("frame", { start });
    });
}

/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** @type {Device} */
const desktop = { viewport: { width: 1280, height: 720 } };

/** A phone's processor is taken to be four times slower. @param {Device} device */
async function open(device = desktop) {
  const context = await browser.newContext({ ...device, locale: "en-US" });
  await context.addInitScript(instrument);
  const player = new Player(await context.newPage());
  await player.page.goto(site.insecure);
  await player.reaches("playing");
  if (device.isMobile) {
    await (await context.newCDPSession(player.page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  return player;
}

async function measureLoading() {
  const times = [];
  let bytes = 0;
  for (let run = 0; run < 5; ++run) {
    const { page } = await open();
    const frame = () => page.evaluate(() => performance.getEntriesByName("frame").map((each) => each.startTime)[1]);
    times.push(await until("the title", frame));
    bytes = await page.evaluate(() =>
      performance
        .getEntries()
        .filter((entry) => entry instanceof PerformanceResourceTiming && !entry.name.endsWith("sound.zip"))
        .reduce((sum, entry) => sum + /** @type {PerformanceResourceTiming} */ (entry).encodedBodySize, 0),
    );
    await page.context().close();
  }
  console.log(`title: ${bytes} bytes, ms from an empty cache: ${times.map(Math.round).join(", ")}`);
}

/**
 * @param {string} scene
 * @param {Player} player
 * @param {number} milliseconds
 */
async function measureFrames(scene, { page }, milliseconds) {
  await page.evaluate(() => performance.clearMeasures());
  await sleep(milliseconds);
  const frames = await page.evaluate(() => performance.getEntriesByName("frame").map((each) => each.toJSON()));
  const costs = frames.map((frame) => frame.duration);
  const rate = (1000 * (frames.length - 1)) / (frames.at(-1).startTime - frames[0].startTime);
  console.log(
    `${scene}: ${rate.toFixed(1)} frames a second, ms each: median ${percentile(costs, 0.5)},`,
    `99th percentile ${percentile(costs, 0.99)}, worst ${percentile(costs, 1)}`,
  );
}

/** The scenes of `ochimono bench frames`. @param {Device} device */
async function measureDrops(device) {
  const mixed = Array.from({ length: 110 }, (_, at) => (at < 3 ? 1 : 2 + ((at + Math.floor(at / 11) * 3) % 4)));
  for (const [scene, balls] of [
    ["Drops, 107 balls sliding", mixed.join("")],
    ["Drops, 110 balls bursting", "1".repeat(110)],
  ]) {
    const player = await open(device);
    const inputs = ["point 1 1", "pop"].map((action) => [1000, action]);
    const replay = { format: 1, mode: "drops", seed: 1, setup: { balls }, inputs, end: 3000 };
    await sleep(2000);
    await player.drops("scene.json", strToU8(JSON.stringify(replay)));
    await sleep(900);
    await measureFrames(`${device.isMobile ? "phone, " : ""}${scene}`, player, 1500);
    await player.page.context().close();
  }
}

async function measureCpu() {
  const player = await open();
  const choices = { format: 1, choices: { "versus.level": "10", "versus.rounds": "5" } };
  await player.imports({ "choices.json": JSON.stringify(choices) });
  await player.clicks("Versus", "Play");
  await sleep(3000);
  await measureFrames("Versus against level 10", player, 20_000);
  const ticks = (await player.storedInputs()).filter(([, action]) => action.endsWith("hard")).map(([tick]) => tick);
  const gaps = ticks.slice(1).map((tick, index) => tick - Number(ticks[index]));
  const inRound = gaps.filter((gap) => gap < 2000);
  const mean = inRound.reduce((sum, gap) => sum + gap) / inRound.length;
  console.log(`level 10: ${ticks.length} pieces, ms each: median ${percentile(inRound, 0.5)}, mean ${mean.toFixed(1)}`);
}

/** Counts the pictures that reach the canvas, and notes the frame in which each did. */
function countPictures() {
  const { prototype } = CanvasRenderingContext2D;
  prototype.putImageData = new Proxy(prototype.putImageData, {
    apply(put, context, picture) {
      performance.mark("picture");
      return Reflect.apply(put, context, picture);
    },
  });
  addEventListener("pointerup", () => performance.mark("touch"), true);
}

async function measureTouch() {
  const player = await open(phone);
  const { page } = player;
  const starts = (/** @type {string} */ name) =>
    page.evaluate((wanted) => performance.getEntriesByName(wanted).map((each) => each.startTime), name);
  await page.evaluate(countPictures);
  await player.taps("Settings");
  await sleep(2000);
  await page.evaluate(() => performance.clearMarks());
  await sleep(3000);
  console.log(`phone, a still menu: ${(await starts("picture")).length} pictures in 3 s`);
  await player.taps("Back", "Tetris", "Marathon");
  await sleep(4000);
  await page.evaluate(() => performance.clearMarks());
  for (let turn = 0; turn < 20; ++turn) {
    await page.touchscreen.tap(300, 600);
    await sleep(200);
  }
  const [touches, pictures, frames] = await Promise.all([starts("touch"), starts("picture"), starts("frame")]);
  const waits = touches.map((touch) => {
    const shown = Number(pictures.find((time) => time > touch));
    return frames.filter((time) => time > touch && time < shown).length;
  });
  console.log(`phone, the frame that shows a tap: ${waits.join(", ")}`);
  await page.context().close();
}

await measureLoading();
await measureDrops(desktop);
await measureCpu();
await measureDrops(phone);
await measureTouch();
await browser.close();
site.close();
