// A friend's link: the page comes from the game's own server, and plays a CPU that sits in the room.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { until } from "./player.js";
import { roomWithCpu } from "./room.js";
import { nativeGame } from "./site.js";
import { openTab } from "./visit.js";

/** @typedef {import("./player.js").Player} Player */

/** Ends the tab's process, so that none of its handlers runs. @param {Player} player */
async function crash({ page }) {
  const devtools = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent("crash");
  devtools.send("Page.crash").catch(() => {}); // No answer can come.
  await crashed;
  await page.close();
}

test("a crash, a closed tab and a second tab each cost under a second, and keep the seat", async (t) => {
  const { cpu, recording, openLink } = await roomWithCpu(t);
  let player = await openLink();
  await player.givesName("Mei");
  await player.clicks("I am ready");

  // Left is down at the crash. A seat that is taken back lets go of it, at the very tick where play stopped.
  await until("play", () => player.journalEnd());
  await player.page.keyboard.down("ArrowLeft");
  await until("the key", async () => (await player.storedInputs()).some(([, word]) => word === "+left"));
  await crash(player);
  player = await openLink();
  const cutShort = await until("the undecided record", async () => (await player.replays())[0]);
  assert.equal(cutShort.outcome.decided, false);

  let end = cutShort.end;
  for (const closes of [true, false]) {
    await until("play to go on", async () => (await player.journalEnd()) > end + 1500);
    end = await player.journalEnd();
    if (closes) {
      await player.page.close();
    }
    player = await openLink();
    await until("a longer record", async () => (await player.replays())[0].end >= end);
  }

  await player.sees("Hold");
  await player.pressesUntil("Space", "Rematch");
  assert.deepEqual(await cpu.exit, [0, null]);
  assert.ok(!(await player.shows("forfeit")));
  await until("the journals to go", async () => (await player.stored("playing/")).length === 0);
  const [whole, ...others] = await player.replays();
  assert.deepEqual(others, []);
  assert.notEqual(whole.outcome.decided, false);
  /** @type {[number, string, number?][]} */
  const inputs = whole.inputs;
  assert.deepEqual(inputs, JSON.parse(readFileSync(recording, "utf8")).inputs);
  const stopped = inputs.find(([, word, seat]) => word === "-left" && seat === 2)?.[0] ?? Infinity;
  t.diagnostic(`the crash cost the journal ${stopped - cutShort.end} ms`);
  assert.ok(stopped - cutShort.end < 1000);
});

test("a new tab asks before it takes a guest out of a room, unless it goes to that room", async (t) => {
  const { link, profile, openLink } = await roomWithCpu(t, {}, "127.0.0.1"); // Locks need a secure page.
  const first = await openLink();
  await first.givesName("Mei");
  await first.sees("Mochi");
  const second = await openLink();
  await second.sees("Mochi");
  const third = await openTab(profile, "seated", link.origin);
  await second.reaches("playing");
  await third.page.getByText("Leave the room and play").click();
  await second.reaches("elsewhere");
  await third.sees("Journey");
  await openTab(profile, "playing", link.origin);
});

test("a link opens its room, a reload keeps the seat, and both recordings agree", async (t) => {
  const { cpu, recording, openLink } = await roomWithCpu(t);
  const player = await openLink();
  await player.givesName("Mei");
  await player.sees("Mochi");
  await player.clicks("I am ready");
  await player.sees("Hold");
  await player.reload();
  await player.sees("Hold");
  await player.pressesUntil("Space", "Rematch");
  assert.deepEqual(await cpu.exit, [0, null]);
  assert.ok(!(await player.shows("forfeit")));

  await until("the journals to go", async () => (await player.stored("playing/")).length === 0);
  const [kept = ""] = await player.stored("replays/");
  const here = await player.page.evaluate((text) => window.ochimono.verify(text), kept);
  assert.equal(here.output[0], execFileSync(nativeGame, ["verify", recording], { encoding: "utf8" }).trimEnd());
  assert.deepEqual(JSON.parse(kept).inputs, JSON.parse(readFileSync(recording, "utf8")).inputs);
});

test("a link opens its room whatever a message has put after it", async (t) => {
  const { link, openLink } = await roomWithCpu(t);
  for (const after of ["/", ".", ")", "。"]) {
    const player = await openLink(after);
    await (after === "/" ? player.givesName("Mei") : player.sees("I am ready"));
    assert.equal(player.page.url(), link.href);
    await until("the name to be stored", async () => (await player.stored("settings")).join().includes("Mei"));
    await player.page.close();
  }
});

test("the box for pasting does not stop the game", async (t) => {
  const { openLink } = await roomWithCpu(t);
  const player = await openLink();
  await player.clicks("Paste");
  await player.page.waitForSelector("dialog[open] input:focus");
  await player.sees("The others in a room see it");
  await player.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Pasted");
    document.activeElement?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await player.sees("Pasted");
  await player.clicks("Paste");
  await player.page.fill("dialog[open] input", "Typed");
  await player.presses("Enter");
  await player.sees("Typed");
  await player.presses("Enter");
  await player.sees("I am ready");
  await player.sees("Typed");
});
