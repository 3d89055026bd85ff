// Playwright's own launch turns throttling off, so this starts Chromium as a person would.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { until } from "./player.js";
import { launchOptions } from "./site.js";

/**
 * Where a browser runs.
 * @typedef {object} Machine
 * @property {(...words: string[]) => string[]} inside gives the command that runs a command there
 * @property {string[]} flags
 * @property {(port: string) => Promise<string>} reach gives a port here that leads to that one there
 */

/** @type {Machine} */
const thisMachine = {
  inside: (...words) => words,
  flags: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  reach: async (port) => port,
};

/** @param {import("node:test").TestContext} t */
export async function plainChromium(t, machine = thisMachine) {
  const folder = mkdtempSync(join(tmpdir(), "ochimono-"));
  const [name = "", ...words] = machine.inside(
    launchOptions().executablePath ?? "chromium",
    ...["--headless", "--no-sandbox", "--no-first-run", "--lang=en-US", `--user-data-dir=${folder}`],
    ...["--no-proxy-server", "--disable-background-networking", "--disable-component-update"],
    ...["--remote-debugging-port=0", "--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/60"],
    ...machine.flags,
    "about:blank",
  );
  const program = spawn(name, words, { stdio: ["ignore", "ignore", "pipe"], detached: true });
  const exit = once(program, "exit");
  /** To all of its processes. @param {NodeJS.Signals} kind */
  const signal = (kind) => process.kill(-(program.pid ?? assert.fail("Chromium did not start")), kind);
  t.after(async () => {
    signal("SIGKILL");
    await exit;
    rmSync(folder, { recursive: true, maxRetries: 20 });
  });
  let told = "";
  createInterface(program.stderr).on("line", (line) => (told ||= /ws:\/\/\S+/.exec(line)?.[0] ?? ""));
  const address = new URL(await until("Chromium", () => told));
  address.port = await machine.reach(address.port);

  /** Close the browser that this gives to let go of it: every tab that Playwright holds seems to be in front. */
  const attach = async () => {
    const browser = await chromium.connectOverCDP(address.href, { noDefaults: true });
    return { browser, profile: browser.contexts()[0] ?? assert.fail("Chromium has no profile") };
  };
  return { attach, signal };
}
