// A room whose only member has gone to another tab or another app, to send its link.
// HIDDEN_SECONDS and FROZEN_SECONDS say for how long.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { runForLink } from "./native.js";
import { plainChromium } from "./plain_chromium.js";
import { Player } from "./player.js";
import { nativeGame, pageFolder } from "./site.js";

// Chromium gives one timer a minute after 60 s, or after five minutes to a page that it thinks is still loading.
const hiddenSeconds = Number(process.env.HIDDEN_SECONDS ?? 100);
const frozenSeconds = Number(process.env.FROZEN_SECONDS ?? 30);

/** Runs in the page. It notes each socket, and each turn of a timer with whether the tab was hidden. */
function takeNotes() {
  /** @type {Notes} */
  const notes = { dials: 0, turns: [] };
  Object.assign(window, { notes });
  window.WebSocket = class extends WebSocket {
    /** @param {string | URL} url */
    constructor(url) {
      super(url);
      notes.dials += 1;
    }
  };
  setInterval(() => notes.turns.push({ time: performance.now(), hidden: document.hidden }), 100);
}

/** @typedef {{ dials: number, turns: { time: number, hidden: boolean }[] }} Notes */

/**
 * A page makes a room, and another tab comes in front of it. Playwright then lets go of the browser, since it makes
 * every tab that it holds seem to be in front.
 * @param {import("node:test").TestContext} t
 */
async function roomInHiddenTab(t) {
  const server = await runForLink(t, "serve", "--port", "0", "--web", pageFolder);
  const { attach, signal } = await plainChromium(t);
  const { browser, profile } = await attach();
  const maker = new Player(await profile.newPage());
  await maker.page.goto(server.link);
  await maker.reaches("playing");
  await maker.page.evaluate(takeNotes);
  await maker.clicks("Versus", "Online", "Host");
  await maker.givesName("Mei");
  const link = maker.page.url();
  await (await profile.newPage()).bringToFront();
  await browser.close();

  /** A friend opens the link. The player is still the host, in the same seat, and the two play. */
  const comeBack = async () => {
    const friend = spawn(nativeGame, ["join", link, "--cpu", "1"], { stdio: "ignore" });
    t.after(() => friend.kill());
    const page = (await attach()).profile.pages().find((each) => each.url() === link);
    const player = new Player(page ?? assert.fail("the page has left its room"));
    await player.page.bringToFront();
    for (const words of ["Mochi", "Remove someone", "Players 2 / 16"]) {
      await player.sees(words);
    }
    await player.clicks("I am ready");
    await player.sees("Mei (you)");
    return /** @type {Notes} */ (await player.page.evaluate("notes"));
  };
  return { comeBack, signal };
}

describe("a room whose maker is elsewhere", { concurrency: true }, () => {
  test("outlives its time in a hidden tab that Chromium throttles, on one socket", async (t) => {
    const { comeBack } = await roomInHiddenTab(t);
    await sleep(hiddenSeconds * 1000);
    const { dials, turns } = await comeBack();

    const gaps = turns.flatMap(({ time, hidden }, index) => (hidden ? [(turns[index + 1]?.time ?? time) - time] : []));
    const hiddenMs = gaps.reduce((sum, gap) => sum + gap, 0);
    t.diagnostic(`hidden for ${Math.round(hiddenMs)} ms, with up to ${Math.round(Math.max(...gaps))} between timers`);
    assert.ok(hiddenMs > (hiddenSeconds - 5) * 1000, "the tab was not hidden");
    assert.ok(Math.max(...gaps) > 15_000, "the tab was not throttled to one timer a minute");
    assert.equal(dials, 1);
  });

  test("is found again by a page that was wholly frozen, as on a phone", async (t) => {
    const { comeBack, signal } = await roomInHiddenTab(t);
    signal("SIGSTOP");
    await sleep(frozenSeconds * 1000);
    signal("SIGCONT");
    const { dials } = await comeBack();
    assert.ok(dials > 1, "the server never missed the page");
  });
});
