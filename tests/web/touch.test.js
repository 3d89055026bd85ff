// Whole games by touch, on the smallest phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fingersOf, tap } from "./fingers.js";
import { until } from "./player.js";
import { roomWithCpu } from "./room.js";
import { sprint, withSeedZero } from "./seed_zero.js";
import { smallPhone } from "./site.js";
import { newProfile, openTab } from "./visit.js";

/** @typedef {import("./fingers.js").Step} Step */
/** @typedef {import("./player.js").Player} Player */

/** @param {import("node:test").TestContext} t */
async function visitWithSeedZero(t) {
  return openTab(await withSeedZero(await newProfile(t, smallPhone)));
}

/** @param {Player} player */
function playBegins(player, tick = 0) {
  return until("the game to start", async () => (await player.journalEnd()) > tick);
}

/** One finger drags and flicks, while another taps to turn. @returns {Step[]} */
function byGestures({ turns = /** @type {string[]} */ ([]), columns = 0 }) {
  const x = 160 + 22 * columns;
  return [
    [2, "touchStart", 0, { x: 160, y: 300 }],
    ...turns.flatMap((turn) => tap({ x: turn === "c" ? 300 : 20, y: 200 }, 1)),
    [2, "touchMove", 0, { x, y: 301 }],
    [20, "touchMove", 0, { x: x + 8, y: 350 }],
    [2, "touchEnd", 0, { x: x + 8, y: 350 }],
  ];
}

/** The right thumb is still on a turn while the left one moves. @returns {Step[]} */
function byButtons({ turns = /** @type {string[]} */ ([]), columns = 0 }) {
  const turning = turns.flatMap((turn) => tap({ x: turn === "c" ? 289 : 189, y: 455 }, 1));
  const moving = Array.from({ length: Math.abs(columns) }, () => tap({ x: columns < 0 ? 31 : 131, y: 455 }));
  return [...turning.slice(0, -1), ...moving.flat(), ...turning.slice(-1), ...tap({ x: 239, y: 485 }, 1)];
}

for (const [scheme, strokes] of Object.entries({ gestures: byGestures, buttons: byButtons })) {
  test(`a Sprint of 40 lines is finished by ${scheme}`, async (t) => {
    const player = await visitWithSeedZero(t);
    if (scheme === "buttons") {
      await player.taps("Settings", "Touch", "Gestures", "Back", "Back");
    }
    await player.taps("Tetris", "Sprint", "Play");
    await playBegins(player);
    const touch = await fingersOf(player);
    for (const move of sprint) {
      await touch(strokes(move));
    }
    const { result, touch: mark } = await until("the replay", async () => (await player.replays())[0]);
    assert.deepEqual([result.status, result.lines, mark], ["won", 40, scheme]);
  });
}

test("a stage of Drops is cleared by dragging nine alike together, and tapping them twice", async (t) => {
  const player = await visitWithSeedZero(t);
  await player.taps("Drops", "Skip", "Arcade");
  await playBegins(player, 2000);
  const touch = await fingersOf(player);
  /** @param {number[]} cell */
  const ball = ([column = 0, row = 0]) => ({ x: 35 + 25 * column, y: 370 - 25 * row });
  const drags = [
    { from: [1, 2], to: [1, 1] },
    { from: [0, 2], to: [0, 1] },
    { from: [6, 1], to: [5, 1] },
    { from: [8, 2], to: [6, 1] },
  ];
  for (const { from, to } of drags) {
    await touch([
      [2, "touchStart", 0, ball(from)],
      [30, "touchMove", 0, ball(to)],
      [30, "touchEnd", 0, ball(to)],
    ]);
  }
  await touch(tap(ball([3, 0])));
  await player.sees("9 balls");
  const stored = await until("the tap to be stored", async () => {
    const actions = (await player.storedInputs()).map(([, action]) => action);
    return actions.filter((action) => action.startsWith("point ")).length > drags.length ? actions : undefined;
  });
  assert.ok(!stored.includes("pop"));
  await touch(tap(ball([2, 1])));
  await player.sees("Points to go 2,000");
});

test("the first lesson names its gestures, and is passed by them", async (t) => {
  const player = await visitWithSeedZero(t);
  await player.taps("Begin the Journey");
  await player.sees("Flick");
  const touch = await fingersOf(player);
  await touch(byGestures({ columns: 6 }));
  await player.sees("Well done!");
  await player.taps("Next lesson");
  await player.sees("Drag to the wall");
});

test("an online match is played to its end by gestures", async (t) => {
  const { cpu, recording, openLink } = await roomWithCpu(t, smallPhone);
  const player = await openLink();
  await player.givesName("Mei");
  await player.taps("I am ready");
  await playBegins(player);
  const touch = await fingersOf(player);
  await touch(byGestures({ turns: ["c"], columns: -3 }));
  const kept = await until("the match to end", async () => (await player.replays())[0] ?? void (await touch(byGestures({}))));
  assert.deepEqual(await cpu.exit, [0, null]);
  assert.equal(kept.touch, "gestures");
  assert.deepEqual(kept.inputs, JSON.parse(readFileSync(recording, "utf8")).inputs);
  /** @type {[number, string, number?][]} */
  const inputs = kept.inputs;
  const own = inputs.filter(([, word, seat]) => seat === 2 && word !== "down").map(([, word]) => word);
  assert.deepEqual(own.slice(0, 5), ["cw", "left", "left", "left", "hard"]);
});
