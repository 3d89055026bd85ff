// A page from a static host holds the room, and a page in another home meets it at a tracker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { copyLink, keptMatch, preparedPage } from "./browser.js";
import { Home, internetAddress } from "./rig.js";
import { pageAddress, runCoturn, runTracker } from "./servers.js";

/** @typedef {import("node:test").TestContext} Test */
/** @typedef {import("../web/player.js").Player} Player */

/**
 * The guest's own list of trackers is empty, so it has to take the link's.
 * @param {Test} t
 * @param {{ tracker: string, iceServers: string[], home?: Home, guestsHome?: Home }} rig
 */
async function twoPages(t, { tracker, iceServers, home = new Home(), guestsHome = new Home() }) {
  const [{ player: host, whileHidden }, { player: guest }] = await Promise.all([
    preparedPage(t, home, { name: "Mei", trackers: [tracker], iceServers }),
    preparedPage(t, guestsHome, { name: "Ren", iceServers }),
  ]);
  await host.clicks("Versus", "Online", "Host");
  await host.sees("public meeting services");
  return { host, whileHidden, guest };
}

/**
 * @param {Player} host
 * @param {Player} guest
 */
async function playMatch(host, guest) {
  await Promise.all([host, guest].map((player) => player.clicks("I am ready")));
  await guest.pressesUntil("j", "Rematch");
  await host.sees("Rematch");
  const [hosts, guests] = await Promise.all([host, guest].map(keptMatch));
  assert.notEqual(hosts.outcome.decided, false);
  assert.deepEqual(guests.inputs, hosts.inputs);
}

/**
 * Chromium looks up its maker's names whatever the page does, and gets no answer. Its maker has STUN servers too.
 * @param {string} packet
 */
function isChromiumsOwn(packet) {
  return /\.53: .*\? (?!stun)\S+\.(google|googleapis|gstatic|gvt1)\.com\. /.test(packet);
}

test("short: a hidden tab lets a friend in, with no packet before Host and no code at the tracker", async (t) => {
  const [{ address, heard }, { stun }, home] = [await runTracker(t), await runCoturn(t), new Home()];
  const sent = await home.capture(t);
  const { host, whileHidden, guest } = await twoPages(t, { tracker: address, iceServers: [stun], home });
  const besidesThePage = () =>
    sent().filter((packet) => !packet.includes(`> ${internetAddress}.443: Flags`) && !isChromiumsOwn(packet));
  assert.ok(sent().length > 0);
  assert.deepEqual(besidesThePage(), []);

  await host.clicks("Make the room");
  const link = await copyLink(host);
  await whileHidden(async () => {
    await guest.page.goto(link);
    await guest.sees("Mei");
  });
  await playMatch(host, guest);

  const [, code = "", key = ""] = /#room=(\w{16})(\w+)/.exec(link) ?? assert.fail(`the link is ${link}`);
  assert.ok(heard.some((message) => message.includes('"answer"')));
  for (const secret of [code, key, "fingerprint", "candidate:"]) {
    assert.ok(!heard.join().toLowerCase().includes(secret), `the tracker has read ${secret}`);
  }
  const lookups = besidesThePage().filter((packet) => packet.includes(".53: "));
  assert.deepEqual(lookups, [], "a server that the player did not name was looked up");
});

test("with no tracker, host and guest are both told so", async (t) => {
  const { host, guest } = await twoPages(t, { tracker: "wss://tracker.test:6999", iceServers: [] });
  await host.clicks("Make the room");
  await host.sees("No meeting service answers");
  await guest.page.goto(await copyLink(host));
  await guest.sees("The meeting services, by which two browsers find each other, do not answer.");
});

test("behind a router that gives random ports, with no TURN, host and guest are both told so", async (t) => {
  const [{ address }, { stun }] = [await runTracker(t), await runCoturn(t)];
  const guestsHome = new Home({ nat: "fully-random" });
  const { host, guest } = await twoPages(t, { tracker: address, iceServers: [stun], guestsHome });
  await host.clicks("Make the room");
  await guest.page.goto(await copyLink(host));
  await guest.sees("your two networks allow no direct connection");
  await host.sees("A friend found the room, and could not connect");
});

test("two newcomers who cannot reach each other do not blame the way to a host who is not there", async (t) => {
  const [{ address }, { stun }] = [await runTracker(t), await runCoturn(t)];
  const newcomer = async (/** @type {string} */ name) => {
    const { player } = await preparedPage(t, new Home({ nat: "fully-random" }), { name, iceServers: [stun] });
    await player.page.goto(`${pageAddress}#room=${"0".repeat(40)}&via=${address}`);
    await player.sees("Could not go into the room");
    assert.match(await player.screen(), /Your friend's page does not answer/);
  };
  await Promise.all(["Ren", "Sora"].map(newcomer));
});

test("behind two such routers, TURN carries a match", async (t) => {
  const [{ address }, { turn }] = [await runTracker(t), await runCoturn(t)];
  const [home, guestsHome] = [new Home({ nat: "fully-random" }), new Home({ nat: "fully-random" })];
  const { host, guest } = await twoPages(t, { tracker: address, iceServers: [turn], home, guestsHome });
  await host.clicks("Make the room");
  const link = await copyLink(host);
  assert.ok(!link.includes("secret"));
  await guest.page.goto(link);
  await playMatch(host, guest);
});
