// Loading, failing, and playing the games.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./player.js";
import { nativeGame, root } from "./site.js";
import { newProfile, openTab, site, visit } from "./visit.js";

test("the title needs less than 4 MB, no sound and no whole font", async (t) => {
  const profile = await newProfile(t, { locale: "ja-JP" });
  await profile.route("**/sound.zip", (route) => route.abort());
  /** @type {string[]} */
  const fetched = [];
  profile.on("requestfinished", (request) => fetched.push(request.url().slice(site.insecure.length)));
  const player = await openTab(profile);
  await player.sees("旅を始める");
  assert.deepEqual(await player.page.evaluate(() => [isSecureContext, crossOriginIsolated]), [false, false]);
  const sizes = fetched.map((name) => statSync(join(root, "build/packages/web", name || "index.html")).size);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 4e6, `${fetched}: ${sizes}`);
});

test("a bar shows while the game loads, and a message in both languages if it cannot", async (t) => {
  const profile = await newProfile(t);
  const held = new Promise((resolve) => void profile.route("**/game.zip", resolve));
  const player = await openTab(profile, "loading");
  assert.ok(await player.page.getByRole("progressbar").isVisible());
  await (await held).fulfill({ status: 404 });
  await player.reaches("failed");
  assert.match(await player.page.getByRole("alert").innerText(), /cannot run[^]*実行できません[^]*game\.zip.*404/);
});

test("the message also shows without WebAssembly, and without JavaScript", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  for (const each of [profile, await newProfile(t, { javaScriptEnabled: false })]) {
    const player = await openTab(each, "failed");
    assert.ok(await player.page.getByText("ochimono cannot run").isVisible());
  }
});

test("every fixture gives the result and the checksum of the native program", async (t) => {
  const player = await openTab(await newProfile(t), "playing", site.secure);
  const fixtures = join(root, "tests/fixtures");
  const names = readdirSync(fixtures, { recursive: true, encoding: "utf8" });
  const replays = names.filter((name) => /(replays|rules-\d+)\/.*\.json$/.test(name)).map((name) => join(fixtures, name));
  assert.ok(replays.length >= 13);
  for (const path of replays) {
    const native = [[], ["--checksum"]].map((flags) => execFileSync(nativeGame, ["verify", ...flags, path]));
    const here = await player.page.evaluate((text) => window.ochimono.verify(text), readFileSync(path, "utf8"));
    assert.deepEqual(here, { status: 0, output: native.join("").trimEnd().split("\n") }, path);
  }
});

test("both games play to their results, and the records outlast a reload", async (t) => {
  const player = await visit(t);
  assert.ok(!(await player.shows("Quit")));
  await player.withPlainKeys();
  await player.losesMarathon();
  await player.clicks("Review");
  await player.sees("Accuracy");
  await player.reload();
  await player.clicks("Drops", "Skip", "Arcade");
  await player.pressesUntil("j", "Game over");
  await until("both replays", async () => (await player.stored("replays/")).length === 2);
  await player.reload();
  await player.clicks("Records");
  await player.sees("2 games");
});

test("the CPU plays, with its search between the frames", async (t) => {
  const player = await visit(t);
  const choices = { format: 1, choices: { "versus.level": "10" } };
  await player.imports({ "choices.json": JSON.stringify(choices) });
  await player.clicks("Versus", "Play");
  const drops = async () => (await player.storedInputs()).filter(([, action]) => action.endsWith("hard")).length;
  await until("ten pieces", async () => (await drops()) >= 10);
});

test("a name in rare letters fetches the whole fonts", async (t) => {
  const player = await visit(t);
  await player.clicks("Versus", "Two players", "Player 1", "Name");
  await player.sees("Erase");
  const fonts = player.page.waitForResponse("**/fonts.zip");
  await player.page.keyboard.type("A");
  await player.page.keyboard.insertText("鷲Ж");
  await (await fonts).finished();
  await player.presses("Enter");
  await until("the name", async () => (await player.stored("settings.toml")).join().includes("A鷲Ж"));
});
