// A game in a link, between the desktop and a phone.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fingersOf } from "./fingers.js";
import { until } from "./player.js";
import { sprint } from "./seed_zero.js";
import { nativeGame, root, smallPhone } from "./site.js";
import { newProfile, openTab, site, visit } from "./visit.js";

/** @param {string} link */
function fragmentOf(link) {
  return link.slice(link.indexOf("#"));
}

/**
 * What a tap copies before the finger's event is over, which is all that Safari allows.
 * @param {import("./player.js").Player} player
 * @param {string} label
 */
async function copiedByTap(player, label) {
  await player.page.evaluate(() => {
    let isInTap = false;
    addEventListener("pointerup", () => (isInTap = true), { capture: true });
    addEventListener("pointerup", () => (isInTap = false));
    addEventListener("copy", () => isInTap && sessionStorage.setItem("copied", String(document.querySelector("textarea")?.value)));
  });
  await player.taps(label);
  return until("the copy", () => player.page.evaluate(() => sessionStorage.getItem("copied")));
}

test("a challenge goes from the desktop to a phone, is raced there, and comes back", async (t) => {
  const keys = sprint
    .slice(0, 12)
    .flatMap(({ turns, columns }) => [
      ...turns.map((turn) => (turn === "c" ? "x" : "z")),
      ...Array(Math.abs(columns)).fill(columns < 0 ? "Left" : "Right"),
      "j",
    ]);
  const desktop = spawn(join(root, "tests/web/challenge_desktop.sh"), [nativeGame, ...keys], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  t.after(() => desktop.kill());
  const lines = createInterface(desktop.stdout)[Symbol.asyncIterator]();
  const challenge = String((await lines.next()).value);

  const player = await openTab(await newProfile(t, smallPhone), "playing", site.insecure + fragmentOf(challenge));
  await player.sees("Aoi challenges you");
  assert.equal(player.page.url(), site.insecure);
  await player.taps("Race it");
  await until("the race to start", async () => (await player.stored("playing/")).length > 0);
  const touch = await fingersOf(player);
  await until("the race to end", async () => {
    await touch([
      [2, "touchStart", 0, { x: 160, y: 300 }],
      [20, "touchMove", 0, { x: 160, y: 350 }],
      [2, "touchEnd", 0, { x: 160, y: 350 }],
    ]);
    return (await player.replays()).length > 0;
  });
  await player.sees("You lost the race by");
  await sleep(700); // Results ignore taps for half a second.
  const answer = await copiedByTap(player, "Send yours back");
  assert.equal(await player.page.locator("dialog[open]").count(), 0);

  desktop.stdin.end(`${answer}\n`);
  const [raced, ...others] = await player.replays();
  assert.deepEqual([raced.seed, raced.chosen_seed, others], [0, true, []]);
  assert.deepEqual(JSON.parse((await lines.next()).value), raced.inputs);
});

test("a link opens in a page that is running, closes nothing, and is gone after a reload", async (t) => {
  const code = execFileSync(nativeGame, ["share", join(root, "tests/fixtures/swap/blitz.json")], { encoding: "utf8" });
  const player = await visit(t, smallPhone);
  await player.taps("Records");
  await player.sees("No games yet");
  await player.page.goto(site.insecure + fragmentOf(code.trim()));
  await player.sees("A friend challenges you");
  await player.taps("Back");
  await player.sees("No games yet");
  await player.reload();
  await player.sees("Journey");
  assert.equal(player.page.url(), site.insecure);
});
