// What a room in a page does with guests who come, go and misbehave.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, until } from "../web/player.js";
import { copyLink, preparedPage } from "./browser.js";
import { Home } from "./rig.js";
import { pageAddress, runCoturn, runTracker } from "./servers.js";

/** Keeps the channels that the page opens to a room, can slip a message in, and notes a hang-up on a peer. */
function spyOnChannels() {
  const made = /** @type {RTCDataChannel[]} */ ([]);
  const { prototype } = RTCPeerConnection;
  let last = 0;
  const sendNext = (/** @type {string} */ message) => made.at(-1)?.send(`${last + 1}\n${message}`);
  Object.assign(window, { made, sendNext });
  RTCDataChannel.prototype.send = new Proxy(RTCDataChannel.prototype.send, {
    apply(send, channel, [frame]) {
      last = channel.label === "room" ? parseInt(frame) : last;
      return Reflect.apply(send, channel, [frame]);
    },
  });
  prototype.createDataChannel = new Proxy(prototype.createDataChannel, {
    apply(create, connection, words) {
      const channel = Reflect.apply(create, connection, words);
      made.push(...(channel.label === "room" ? [channel] : []));
      return channel;
    },
  });
  prototype.close = new Proxy(prototype.close, {
    apply(close, connection, words) {
      Object.assign(window, connection.connectionState === "connected" && { hungUp: true });
      return Reflect.apply(close, connection, words);
    },
  });
}

/** @param {import("node:test").TestContext} t */
async function hostedRoom(t) {
  const [{ address }, { stun }] = [await runTracker(t), await runCoturn(t)];
  const newPage = async (/** @type {string} */ name) =>
    (await preparedPage(t, new Home(), { name, trackers: [address], iceServers: [stun] })).player;
  const [host, guest] = await Promise.all([newPage("Mei"), newPage("Ren")]);
  await guest.page.evaluate(spyOnChannels);
  await host.page.goto(`${pageAddress}#host`); // As the desktop opens it.
  await host.clicks("Make the room");
  return { host, guest, newPage, link: await copyLink(host) };
}

test("short: one who has the code, and not the host's key, is hung up on and hears no secret", async (t) => {
  const { host, guest, link } = await hostedRoom(t);
  await guest.page.goto(link.replace(/(#room=\w{16})\w+/, `$1${"0".repeat(24)}`));
  await until("the guest to hang up", () => guest.page.evaluate("window.hungUp"));
  assert.equal(await guest.page.evaluate("made.length"), 0);
  assert.ok(await guest.shows("Looking for your friend's page"));
  assert.ok(await host.shows("Players 1 / 16"));
});

test("a room takes a third, gives a seat back, drops what breaks its limits, and says when it ends", async (t) => {
  const { host, guest, newPage, link } = await hostedRoom(t);
  await guest.page.goto(link);
  await host.sees("Ren");
  const third = await newPage("Sora");
  await third.page.goto(link);
  await guest.sees("Sora");
  await third.reload();
  await third.sees("Players 3 / 16");
  await Promise.all([
    host.page.waitForEvent("dialog").then((question) => question.dismiss()),
    host.page.evaluate("location.reload()"),
  ]);

  await guest.page.evaluate("sendNext('x'.repeat(9000))");
  await until("a new channel", () => guest.page.evaluate("made[1]?.readyState === 'open'"));
  await guest.sees("The match starts when");
  await guest.page.evaluate(`sendNext('["fly"]')`);
  await guest.sees("The server refused what this game sent.");

  const ownLink = new Player(await host.page.context().newPage());
  await ownLink.page.goto(link);
  await ownLink.reaches("hosting");
  await ownLink.page.click("#end-room");
  await third.sees("The server has stopped.");
});
