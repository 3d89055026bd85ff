// A person at a browser in one of the homes.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { plainChromium } from "../web/plain_chromium.js";
import { Player, until } from "../web/player.js";
import { start } from "./rig.js";
import { pageAddress } from "./servers.js";

/** @typedef {import("node:test").TestContext} Test */
/** @typedef {import("./rig.js").Home} Home */

/**
 * Opens a page in a new browser.
 * @param {Test} t
 * @param {Home} home
 */
export async function browse(t, home, address = pageAddress) {
  const { attach } = await plainChromium(t, {
    inside: (...words) => home.inside(...words),
    flags: ["--ignore-certificate-errors", "--window-size=640,500", "--disable-features=MediaRouter", "--mute-audio"],
    // The test's own line to the browser goes by a pipe, and so not through the router.
    reach: async (port) => {
      const door = createServer((socket) => {
        const { program } = start(t, home.inside("socat", "-", `TCP:127.0.0.1:${port},nodelay`));
        socket.setNoDelay().on("error", () => {}).pipe(program.stdin.on("error", () => {}));
        program.stdout.removeAllListeners("data").pipe(socket);
      });
      await once(door.listen(0, "127.0.0.1").unref(), "listening");
      return String(/** @type {import("node:net").AddressInfo} */ (door.address()).port);
    },
  });
  let { browser, profile } = await attach();
  const player = new Player(profile.pages()[0] ?? assert.fail("Chromium has no tab"));
  await player.page.goto(address);
  await player.reaches("playing");

  /** Another tab is in front while that is done. @param {() => Promise<void>} action */
  const whileHidden = async (action) => {
    const here = player.page.url();
    await player.page.evaluate(() => {
      const changes = /** @type {[number, boolean][]} */ ([]);
      document.addEventListener("visibilitychange", () => changes.push([Date.now(), document.hidden]));
      Object.assign(window, { changes });
    });
    await (await profile.newPage()).bringToFront();
    await browser.close();
    await action();
    const done = Date.now();
    ({ browser, profile } = await attach());
    player.page = profile.pages().find((page) => page.url() === here) ?? assert.fail("the tab has gone");
    await player.page.bringToFront();
    const changes = /** @type {[number, boolean][]} */ (await player.page.evaluate("changes"));
    assert.equal(changes.findLast(([time]) => time < done)?.[1], true, "the tab was not hidden");
  };
  return { player, whileHidden };
}

/**
 * A page from the static host, whose player has a name and has named the rig's servers.
 * @param {Test} t
 * @param {Home} home
 * @param {{ name: string, trackers?: string[], iceServers: string[] }} settings
 */
export async function preparedPage(t, home, { name, trackers = [], iceServers }) {
  const tab = await browse(t, home);
  const online = `[online]\ntrackers = ${JSON.stringify(trackers)}\nice_servers = ${JSON.stringify(iceServers)}\n`;
  await tab.player.imports({ "settings.toml": `keys.tetris.hard = ["J"]\nplayer_1.name = "${name}"\n${online}` });
  return tab;
}

/** From the room. @param {Player} player */
export async function copyLink(player) {
  await player.sees("#room=");
  await player.page.context().grantPermissions(["clipboard-read"]);
  await player.clicks("Copy link");
  return until("the link", () => player.page.evaluate(() => navigator.clipboard.readText()));
}

/** The one replay that a page has kept. @param {Player} player */
export async function keptMatch(player) {
  await until("the match to be kept", async () => (await player.stored("playing/")).length === 0);
  return until("the replay", async () => (await player.replays())[0]);
}
