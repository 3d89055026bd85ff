// The page as a phone has it: its Back, another app, the home screen, and no network.

import assert from "node:assert/strict";
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./player.js";
import { pageFolder, serve, smallPhone } from "./site.js";
import { newProfile, openTab, visit } from "./visit.js";

/** @param {import("./player.js").Player} player */
function keptReleases({ page }) {
  return page.evaluate(async () => {
    const worker = (await navigator.serviceWorker.ready).active;
    const whole = [];
    for (const cacheName of await caches.keys()) {
      if (worker?.state === "activated" && (await caches.match(location.href, { cacheName }))) {
        whole.push(cacheName.split(" ")[1]);
      }
    }
    return whole;
  });
}

/** @param {import("./player.js").Player} player */
function runningRelease({ page }) {
  return page.evaluate(() => document.querySelector("script")?.src.split("/").at(-2));
}

/**
 * Does to a site what putting up a new release does.
 * @param {string} folder
 * @param {string} from
 * @param {string} to
 */
async function publish(folder, from, to) {
  await rename(join(folder, from), join(folder, to));
  for (const name of ["index.html", "offline.js"]) {
    await writeFile(join(folder, name), (await readFile(join(folder, name), "utf8")).replaceAll(from, to));
  }
}

test("the browser's Back goes back one screen, and another app pauses and saves", async (t) => {
  const player = await visit(t, smallPhone);
  await player.taps("Tetris", "Marathon");
  await until("the game to start", async () => (await player.stored("playing/")).length > 0);
  await player.setHidden(true);
  await player.setHidden(false);
  await player.sees("Paused");
  await player.page.evaluate(() => history.back());
  await until("the game to go on", async () => !(await player.shows("Paused")));
  await player.reload();
  await player.sees("Continue");
  await until("no entry to be left", () => player.page.evaluate(() => history.state === null));
});

test("a touch beside the box for pasting closes it, and turning the phone pauses a game", async (t) => {
  const player = await visit(t, smallPhone);
  await player.sees("Paste");
  await player.page.touchscreen.tap(50, 545);
  await player.page.waitForSelector("dialog[open]");
  await player.page.touchscreen.tap(160, 20);
  await player.page.waitForSelector("dialog[open]", { state: "detached" });
  await player.taps("Tetris", "Marathon");
  await until("the game to start", async () => (await player.stored("playing/")).length > 0);
  await player.page.setViewportSize({ width: 568, height: 320 });
  await player.sees("Paused");
});

test("the page can be installed, starts with no server, and takes a new release whole", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "ochimono-site-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(pageFolder, folder, { recursive: true });
  const first = String((await readdir(folder)).find((name) => /^[0-9a-f]{12}$/.test(name)));
  const second = "0123456789ab";
  const site = await serve(folder);
  t.after(site.close);

  const profile = await newProfile(t, smallPhone, site.secure);
  const player = await openTab(profile, "playing", site.secure);
  await until("the release to be kept", async () => (await keptReleases(player)).includes(first));
  const manifest = await (await profile.newCDPSession(player.page)).send("Page.getAppManifest");
  assert.deepEqual(manifest.errors, []);
  assert.equal(manifest.manifest.startUrl, site.secure);
  await player.taps("Tetris", "Marathon");
  await until("the game to start", async () => (await player.stored("playing/")).length > 0);

  await publish(folder, first, second);
  await player.reload();
  assert.equal(await runningRelease(player), second);
  await until("the new release to be kept", async () => (await keptReleases(player)).includes(second));
  await until("its worker", () =>
    player.page.evaluate(async () => {
      const { installing, waiting } = await navigator.serviceWorker.ready;
      return !installing && !waiting;
    }),
  );

  site.close();
  await player.reload();
  assert.equal(await runningRelease(player), second);
  await player.sees("Continue");
});
