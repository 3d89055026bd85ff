// Prints how much of a match a guest's clock loses at a 150 ms round trip with 2% loss, by each way into a room.
// usage: tests/rig/enter.sh node tests/rig/measure.js [SECONDS]
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../web/player.js";
import { nativeGame, pageFolder } from "../web/site.js";
import { browse, copyLink, preparedPage } from "./browser.js";
import { Home, start } from "./rig.js";
import { runCoturn, runTracker } from "./servers.js";

/** @typedef {import("../web/player.js").Player} Player */
/** @typedef {{ time: number, tick: number }} Reading */

const seconds = Number(process.argv[2] ?? 60);
const slowLine = { roundTrip: 150 };

/** Runs in the page. Each `play` message says which tick the sender has reached. */
function readTheClock() {
  /** @type {Reading[]} */
  const readings = [];
  Object.assign(window, { readings });
  for (const { prototype } of [WebSocket, RTCDataChannel]) {
    prototype.send = new Proxy(prototype.send, {
      apply(send, channel, [frame]) {
        const message = String(frame).split("\n").at(-1) ?? "";
        if (message.startsWith('["play"')) {
          readings.push({ time: performance.now(), tick: JSON.parse(message)[2] });
        }
        return Reflect.apply(send, channel, [frame]);
      },
    });
  }
}

/**
 * The time lost is the waits, and whatever the guest has slowed down by to stay level with the host.
 * @param {import("node:test").TestContext} t
 * @param {Player} host
 * @param {Player} guest
 * @param {Home} guestsHome
 */
async function measure(t, host, guest, guestsHome) {
  await guest.sees("I am ready");
  guestsHome.losePackets(2);
  await guest.page.evaluate(readTheClock);
  await Promise.all([host, guest].map((player) => player.clicks("I am ready")));
  await until("the clocks to settle", () => guest.page.evaluate("readings.at(-1)?.tick > 5000"));
  await guest.page.evaluate("readings.length = 0");
  // Both sweep from wall to wall, so that neither stack reaches the top.
  for (let step = 0, end = Date.now() + seconds * 1000; Date.now() < end; ++step) {
    const key = Math.floor(step / 7) % 2 === 0 ? "ArrowLeft" : "ArrowRight";
    await Promise.all([host.presses(key), guest.presses(key), sleep(200)]);
  }
  const readings = /** @type {Reading[]} */ (await guest.page.evaluate("readings"));
  // A message may be sent late but never early, so the least lag of several is the true one.
  const lagOf = (/** @type {Reading[]} */ some) => Math.min(...some.map(({ time, tick }) => time - tick));
  const lost = lagOf(readings.slice(-10)) - lagOf(readings.slice(0, 10));
  const played = (readings.at(-1)?.time ?? 0) - (readings[0]?.time ?? 0);
  const ping = /\d+ ms/.exec(await guest.screen())?.[0];
  t.diagnostic(`lost ${Math.round(lost)} of ${Math.round(played)} ms (${((100 * lost) / played).toFixed(2)}%), ping ${ping}`);
}

await test("a data channel to a page", async (t) => {
  const [{ address }, { stun }, guestsHome] = [await runTracker(t), await runCoturn(t), new Home(slowLine)];
  const { player: host } = await preparedPage(t, new Home(), { name: "Mei", trackers: [address], iceServers: [stun] });
  const { player: guest } = await preparedPage(t, guestsHome, { name: "Ren", iceServers: [stun] });
  await host.clicks("Versus", "Online", "Host", "Make the room");
  await guest.page.goto(await copyLink(host));
  await measure(t, host, guest, guestsHome);
});

await test("a WebSocket to a server in the host's home", async (t) => {
  const [home, guestsHome] = [new Home(), new Home(slowLine)];
  const server = start(t, home.inside(nativeGame, "serve", "--listen", "0.0.0.0", "--web", pageFolder));
  const address = new URL(await until("the server", () => /^http:\S+/.exec(server.printed)?.[0]));
  home.forwardPort(Number(address.port));
  const { player: host } = await browse(t, home, address.href);
  await host.clicks("Versus", "Online", "Host");
  await host.givesName("Mei");
  const { player: guest } = await browse(t, guestsHome, host.page.url().replace(address.hostname, home.outerAddress));
  await guest.givesName("Ren");
  await measure(t, host, guest, guestsHome);
});
