// A friend's link: the page comes from the game's own server, and a CPU sits in the room.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runForLink } from "./native.js";
import { insecureHost, pageFolder } from "./site.js";
import { newProfile, openTab } from "./visit.js";

/**
 * A room in which a CPU waits, and a browser that has never been there.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {string} hostname by which the browser knows the server
 */
export async function roomWithCpu(t, options = {}, hostname = insecureHost) {
  const folder = mkdtempSync(join(tmpdir(), "ochimono-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const recording = join(folder, "cpu.json");
  const server = await runForLink(t, "serve", "--port", "0", "--web", pageFolder);
  const cpu = await runForLink(t, "join", server.link, "--new", "--cpu", "1", "--record", recording);
  const link = new URL(cpu.link);
  link.hostname = hostname;
  const profile = await newProfile(t, options, link.origin);
  return { cpu, recording, link, profile, openLink: (after = "") => openTab(profile, "playing", link.href + after) };
}
