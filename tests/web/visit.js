// What every test starts from: a browser profile of its own, with the page at an insecure origin.
import assert from "node:assert/strict";
import { after } from "node:test";
import { Player } from "./player.js";
import { launch, serve } from "./site.js";

export const site = await serve();
const browser = await launch();
after(async () => {
  await browser.close();
  site.close();
});

/**
 * The test fails if a script throws, or if anything is fetched from outside the page's folder.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} [options]
 * @param {string} [home] where the page is
 */
export async function newProfile(test, options, home = site.insecure) {
  const context = await browser.newContext({ viewport: { width: 960, height: 540 }, locale: "en-US", ...options });
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("request", (request) => {
    if (![home, site.secure, "blob:"].some((start) => request.url().startsWith(start))) {
      faults.push(`fetched ${request.url()}`);
    }
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/**
 * @param {import("playwright-core").BrowserContext} profile
 * @param {string} [state] to wait for
 */
export async function openTab(profile, state = "playing", url = site.insecure) {
  const player = new Player(await profile.newPage());
  await player.page.goto(url);
  await player.reaches(state);
  return player;
}

/**
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function visit(test, options) {
  return openTab(await newProfile(test, options));
}
