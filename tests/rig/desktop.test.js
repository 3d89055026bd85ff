// The desktop game hosts, and a friend in another home comes in through its router.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "../web/player.js";
import { nativeGame } from "../web/site.js";
import { browse, keptMatch } from "./browser.js";
import { Desktop } from "./desktop.js";
import { Home, newFolder, start } from "./rig.js";

/** @typedef {import("node:test").TestContext} Test */

const upnpAlone = ["enable_upnp=yes", "enable_natpmp=no"];
const natPmpAlone = ["enable_upnp=no", "enable_natpmp=yes"];
const usualPort = 8474;

/**
 * @param {Test} t
 * @param {Home} home
 */
async function hostForElsewhere(t, home) {
  const host = await new Desktop().choosesHost(t, home);
  await host.answers("Elsewhere");
  return host;
}

/**
 * @param {Test} t
 * @param {Home} home
 * @param {string} link
 */
function joinAsCpu(t, home, link) {
  const recording = join(newFolder(), "cpu.json");
  return { cpu: start(t, home.inside(nativeGame, "join", link, "--cpu", "1", "--record", recording)), recording };
}

/**
 * @param {Test} t
 * @param {Desktop} host
 * @param {Home} home of the CPU
 * @param {string} link
 */
async function playCpu(t, host, home, link) {
  const { cpu, recording } = joinAsCpu(t, home, link);
  await host.presses("Return");
  const match = await host.losesMatch();
  assert.deepEqual(await cpu.exit, [0, null], cpu.printed);
  assert.deepEqual(match.inputs, JSON.parse(readFileSync(recording, "utf8")).inputs);
}

/**
 * @param {Test} t
 * @param {string} link
 */
async function assertOutOfReach(t, link) {
  const { cpu } = joinAsCpu(t, new Home(), link);
  await cpu.exit;
  assert.match(cpu.printed, /Nothing answers at that address/);
}

test("short: by UPnP, with no packet before it is asked for, and a port that SIGTERM gives back", async (t) => {
  const home = new Home();
  await home.runMiniupnpd(t, ...upnpAlone);
  const sent = await home.capture(t);
  const host = await new Desktop().choosesHost(t, home);
  assert.deepEqual(sent(), []);

  await host.answers("Elsewhere");
  const link = await host.copiesLink();
  assert.equal(new URL(link).host, `${home.outerAddress}:${usualPort}`);
  assert.notDeepEqual(sent(), []);
  await playCpu(t, host, new Home(), link);

  assert.equal(home.leases().length, 1);
  await host.isToldToEnd();
  assert.deepEqual(home.leases(), []);
});

for (const [way, settings] of Object.entries({ UPnP: upnpAlone, "NAT-PMP": natPmpAlone })) {
  test(`by ${way} a page plays, and the lease is short, is renewed, and goes with the room`, async (t) => {
    const home = new Home();
    await home.runMiniupnpd(t, ...settings);
    const host = await hostForElsewhere(t, home);
    const link = await host.copiesLink();
    const firstEnd = home.leases()[0]?.end ?? assert.fail("there is no lease");
    assert.ok(firstEnd > 0 && firstEnd < Date.now() / 1000 + 600);

    const { player: guest } = await browse(t, new Home(), link);
    await guest.givesName("Ren");
    await guest.clicks("I am ready");
    await host.presses("Return");
    const match = await host.losesMatch();
    await guest.sees("Rematch");
    assert.deepEqual((await keptMatch(guest)).inputs, match.inputs);
    await until("the renewal", () => home.leases().some(({ end }) => end > firstEnd));

    await host.presses("Escape");
    await host.sees("Copy link");
    await host.presses("Escape");
    await host.sees("Leave the room?");
    await host.presses("Down", "Return");
    await until("the lease to go", () => home.leases().length === 0);
    await guest.sees("The server has stopped.");
  });
}

test("a port that another program has is left to it, and the link has the next", async (t) => {
  const home = new Home();
  await home.runMiniupnpd(t, ...upnpAlone);
  await start(t, home.inside("upnpc", "-a", "192.168.1.20", "9999", String(usualPort), "tcp")).exit;
  const host = await hostForElsewhere(t, home);
  const link = await host.copiesLink();
  assert.equal(new URL(link).host, `${home.outerAddress}:${usualPort + 1}`);
  await playCpu(t, host, new Home(), link);
  await host.isToldToEnd();
  assert.deepEqual(home.leases().map(({ port }) => port), [usualPort]);
});

test("a host whose cable is pulled does not win by the guest's absence", async (t) => {
  const home = new Home();
  await home.runMiniupnpd(t, ...upnpAlone);
  const host = await hostForElsewhere(t, home);
  joinAsCpu(t, new Home(), await host.copiesLink());
  await host.presses("Return");
  await until("the match to be under way", () => host.isInMatch());
  home.pullCable();
  await host.sees("Nobody has won");
});

test("with no network, the router is not blamed", async (t) => {
  const home = new Home();
  home.pullCable();
  await (await hostForElsewhere(t, home)).sees("not on any network");
});

test("a router that offers no port is said not to answer", async (t) => {
  await (await hostForElsewhere(t, new Home())).sees("Your router does not answer");
});

test("a router that denies every port is said to have refused", async (t) => {
  const home = new Home();
  await home.runMiniupnpd(t, "enable_natpmp=yes", "deny 0-65535 0.0.0.0/0 0-65535");
  await (await hostForElsewhere(t, home)).sees("Your router has refused");
});

test("an outer address that is reserved is said to be shared", async (t) => {
  const home = new Home({ shared: true });
  await home.runMiniupnpd(t, "enable_natpmp=yes");
  await (await hostForElsewhere(t, home)).sees("shares its internet address");
  assert.deepEqual(home.leases(), []);
});

test("a room for this network sends nothing, and keeps out those whom the router forwards", async (t) => {
  const home = new Home();
  await home.runMiniupnpd(t, "enable_natpmp=yes");
  home.forwardPort(usualPort);
  const sent = await home.capture(t);
  const host = await new Desktop().choosesHost(t, home);
  await host.answers("On this network");
  const link = await host.copiesLink();
  assert.equal(new URL(link).host, `192.168.1.20:${usualPort}`);
  assert.deepEqual(sent(), []);

  await assertOutOfReach(t, link.replace("192.168.1.20", home.outerAddress));
  assert.notDeepEqual(sent(), [], "the stranger never got as far as the game");
  await playCpu(t, host, home, link);
});
