// What the player has is kept, and can be taken elsewhere.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { strToU8, unzipSync } from "fflate";
import { until } from "./player.js";
import { withSeedZero } from "./seed_zero.js";
import { nativeGame, root } from "./site.js";
import { newProfile, openTab, site, visit } from "./visit.js";

const sprint = readFileSync(join(root, "tests/fixtures/format-1/replays/sprint.json"));

/** @param {import("./player.js").Player} player */
async function hardDrops(player) {
  return (await player.storedInputs()).filter(([, action]) => action === "+hard").length;
}

/** @param {import("./player.js").Player} player */
async function continues(player) {
  await player.clicks("Continue", "Resume");
  await until("play", async () => !(await player.shows("Paused")));
}

test("a game goes on after a reload and after a closed tab, with its last keys", async (t) => {
  const profile = await newProfile(t);
  const player = await openTab(profile);
  await player.startsZen();
  await player.presses("Space", "Space");
  await player.reload();
  assert.equal(await hardDrops(player), 2);
  await continues(player);
  await player.presses("Space");
  await player.page.close({ runBeforeUnload: true });
  await until("the tab to close", () => player.page.isClosed());
  const later = await openTab(profile);
  await later.sees("Continue");
  assert.equal(await hardDrops(later), 3);
});

test("a setting outlasts a reload at once", async (t) => {
  const player = await visit(t);
  await player.clicks("Settings", "Language");
  await player.presses("Enter");
  await player.sees("設定");
  await player.reload();
  await player.sees("設定");
});

test("a second tab takes the game over, and gives it back, with nothing lost", async (t) => {
  const profile = await newProfile(t);
  const first = await openTab(profile);
  await first.startsZen();
  await first.presses("Space");
  const second = await openTab(profile);
  await first.reaches("elsewhere");
  await continues(second);
  await second.presses("Space");
  await first.page.getByText("Play here").click();
  await second.reaches("elsewhere");
  await first.reaches("playing");
  await first.sees("Continue");
  assert.equal(await hardDrops(first), 2);
});

test("of tabs that open together, one plays", async (t) => {
  const profile = await newProfile(t);
  const pages = await Promise.all([1, 2, 3].map(() => profile.newPage()));
  await Promise.all(pages.map((page) => page.goto(site.insecure)));
  const states = () => Promise.all(pages.map((page) => page.getAttribute("html", "data-state")));
  await until("one tab", async () => (await states()).sort().join() === "elsewhere,elsewhere,playing");
});

test("refused storage gives a notice, and the games can still be exported", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const player = await openTab(profile);
  await player.sees("refuses storage");
  await player.withPlainKeys();
  await player.losesMarathon();
  await player.clicks("Title", "Settings", "Files");
  const { bytes } = await player.downloads(() => player.clicks("Export all data"));
  assert.match(Object.keys(unzipSync(bytes)).join(), /replays\/.*marathon/);
});

test("full storage gives a notice, and catches up once there is room", async (t) => {
  const player = await visit(t);
  const devtools = await player.page.context().newCDPSession(player.page);
  const { origin } = new URL(site.insecure);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.clicks("Train", "Zen");
  await player.sees("storage is full");
  await player.pressesUntil("Control+c", "copied"); // which works once the countdown is over
  await player.presses("Space", "Space");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await until("both keys", async () => (await hardDrops(player)) === 2);
});

test("a game that full storage does not keep is no new best", async (t) => {
  const player = await openTab(await withSeedZero(await newProfile(t)));
  await player.withPlainKeys();
  await player.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.losesMarathon(true);
  await player.sees("Not in your records yet");
  assert.ok(!(await player.shows("New best")));
});

test("a dropped connection to the database is opened again, and the browser is asked to keep it", async (t) => {
  const profile = await withSeedZero(await newProfile(t));
  await profile.addInitScript(() => {
    const persist = () => Promise.resolve(Boolean((document.title = "asked to persist")));
    Object.defineProperty(window, "isSecureContext", { value: true });
    Object.defineProperty(navigator, "storage", { value: { persist } });
  });
  const player = await openTab(profile);
  await player.withPlainKeys();
  await player.page.evaluate(() => {
    const { prototype } = IDBDatabase;
    const real = Object.getOwnPropertyDescriptors(prototype);
    prototype.transaction = function (...given) {
      Object.defineProperties(prototype, { transaction: real.transaction });
      this.close();
      return this.transaction(...given);
    };
  });
  await player.losesMarathon(true);
  await player.sees("New best");
  assert.equal((await player.stored("replays/")).length, 1);
  assert.equal(await player.page.title(), "asked to persist");
});

test("a replay comes in by the picker or a drop, and goes out as a download", async (t) => {
  const player = await visit(t);
  await player.drops("notes.json", strToU8("{"));
  await player.sees("notes.json");
  await player.clicks("Settings", "Files");
  await player.picks("Open a replay", "sprint.json", sprint);
  await player.sees("Take over");
  const { name, bytes } = await player.downloads(() => player.presses("e"));
  assert.match(name, /^sprint-.*\.json$/);
  assert.deepEqual(JSON.parse(String(bytes)).inputs, JSON.parse(String(sprint)).inputs);
  await player.presses("Escape");
  await until("the menu", async () => !(await player.shows("Take over")));
  await player.drops("試合.json", sprint);
  await player.sees("Take over");
});

test("a TETR.IO match is dropped, watched, and still in Records after a reload", async (t) => {
  const events = [
    { frame: 30, type: "keydown", data: { key: "hardDrop", subframe: 0 } },
    { frame: 600, type: "end", data: {} },
  ];
  const options = { version: 19, seed: 1, handling: { das: 6, arr: 0, sdf: 41 } };
  const stats = { piecesplaced: 1, lines: 0, garbage: { attack: 0, sent: 0, cleared: 0 } };
  const replay = { frames: 600, events, options, results: { stats } };
  const round = ["ann", "bob"].map((username) => ({ id: username, username, alive: username === "bob", replay }));
  const match = { version: 1, ts: "2026-03-27T14:11:37Z", replay: { rounds: [round] } };

  const player = await visit(t);
  await player.drops("match.ttrm", strToU8(JSON.stringify(match)));
  await player.sees("None of these");
  await player.clicks("bob", "Watch replay");
  await player.sees("Take over");
  await until("the name to be stored", async () => (await player.stored("choices.json")).join().includes("bob"));
  await player.reload();
  await player.clicks("Records");
  await player.sees("1 game");
  await player.clicks("Games");
  await player.sees("ann");
  assert.equal((await player.stored("originals/")).length, 1);
});

/** The content of each file that a player would miss, by its path. @param {string} folder */
function filesOf(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (path) => statSync(join(folder, path)).isFile() && !/\.lock$|^records\.db/.test(path),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "latin1")]));
}

test("a whole data folder goes from the desktop to a browser and back, file by file", async (t) => {
  const work = mkdtempSync(join(tmpdir(), "ochimono-"));
  t.after(() => rmSync(work, { recursive: true }));
  const [home, back] = [join(work, "home"), join(work, "back")];
  for (const [fixture = "", place = ""] of [
    ["format-1", ""],
    ["custom-games/data", ""],
    ["learning", ""],
    ["skin", ""],
    ["duel/replays/calm.json", "unfinished/calm.json"],
    ["duel/replays/duel.json", "exported/duel.json"],
    ["duel/replays/blitz.json", "replays/試合.json"],
  ]) {
    cpSync(join(root, "tests/fixtures", fixture), join(home, place), { recursive: true });
  }
  const settings = readFileSync(join(home, "settings.toml"), "utf8");
  writeFileSync(join(home, "settings.toml"), settings.replace(/(["'])ja\1/, '"en"'));
  writeFileSync(join(home, "choices.json"), JSON.stringify({ format: 1, choices: { "versus.beaten": "7" } }));
  writeFileSync(join(home, "puzzles.json"), JSON.stringify({ format: 1, puzzles: [{ number: 3, assisted: true }] }));
  writeFileSync(join(home, "playing/torn.jsonl.damaged"), "torn");
  const before = filesOf(home);
  execFileSync(nativeGame, ["--data-dir", home, "export", join(work, "out.zip")]);

  const player = await visit(t);
  await player.clicks("Settings", "Files");
  await player.picks("Import data", "out.zip", readFileSync(join(work, "out.zip")));
  await player.sees("New games: 16");
  await player.reload();
  await player.sees("Continue");
  await player.clicks("Records");
  await player.sees("14 games");
  await player.presses("Escape");
  await player.clicks("Settings", "Files");
  const { bytes } = await player.downloads(() => player.clicks("Export all data"));

  writeFileSync(join(work, "in.zip"), bytes);
  for (const folder of [back, home]) {
    execFileSync(nativeGame, ["--data-dir", folder, "import", join(work, "in.zip")]);
    assert.deepEqual(filesOf(folder), before);
  }
});

test("an import adds to what is there, and says what it left out", async (t) => {
  const player = await visit(t);
  /** @type {(number: number, beaten: string) => Record<string, string>} */
  const folder = (number, beaten) => ({
    "ochimono/puzzles.json": JSON.stringify({ format: 1, puzzles: [{ number, assisted: false }] }),
    "ochimono/choices.json": JSON.stringify({ format: 1, choices: { "versus.beaten": beaten } }),
    "ochimono/settings.toml": `sound.music = ${number}\n`,
    [`ochimono/replays/${number}.json`]: String(sprint),
  });
  await player.imports(folder(5, "7"));
  await player.imports(folder(10, "2"));
  await player.imports({ "choices.json": '{"format": 1, "choices": {"a": "b"}}', "settings.toml": "[" }, "Left out: 1");
  await player.imports({ "photo.png": "" }, "not a zip of");
  await player.reload();

  const [progress = ""] = await player.stored("puzzles.json");
  assert.deepEqual(
    JSON.parse(progress).puzzles,
    [5, 10].map((number) => ({ assisted: false, number })),
  );
  assert.match((await player.stored("choices.json")).join(), /"versus.beaten": ?"7"/);
  const [settings = "", replaced] = await player.stored("settings.toml");
  assert.match(settings, /music = 10/);
  assert.equal(replaced, "sound.music = 5\n");
  assert.equal((await player.stored("replays/")).length, 2);
});
