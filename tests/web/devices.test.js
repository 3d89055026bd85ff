// Keys, touch, pads, the clipboard, sound and the screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./player.js";
import { visit } from "./visit.js";

test("keys keep the browser's times, even when they arrive together", async (t) => {
  const player = await visit(t);
  await player.startsZen();
  await player.presses("Space");
  await until("the game", async () => (await player.storedInputs()).length > 0);
  const held = await player.page.evaluate(() => {
    /** @type {(type: string) => KeyboardEvent} */
    const afterStall = (type) => {
      for (const end = performance.now() + 40; performance.now() < end; ) {
        continue;
      }
      return new KeyboardEvent(type, { code: "ArrowLeft", key: "ArrowLeft" });
    };
    const [down, up] = [afterStall("keydown"), afterStall("keyup"), afterStall("none")];
    dispatchEvent(down);
    dispatchEvent(up);
    return Math.floor(up.timeStamp) - Math.floor(down.timeStamp);
  });
  const ticks = await until("both inputs", async () => {
    const lefts = (await player.storedInputs()).filter(([, action]) => action.endsWith("left"));
    return lefts.length === 2 ? lefts.map(([tick]) => tick) : null;
  });
  assert.equal(Number(ticks[1]) - Number(ticks[0]), held);
});

test("the game's keys never scroll, and the browser keeps its own", async (t) => {
  const player = await visit(t);
  /** @param {{code: string, key: string, repeat?: boolean, ctrlKey?: boolean}} key */
  const reachesBrowser = (key) =>
    player.page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init })), key);
  for (const code of ["ArrowDown", "PageDown", "Tab", "Space"]) {
    assert.equal(await reachesBrowser({ code, key: code === "Space" ? " " : code, repeat: true }), false, code);
  }
  assert.ok(await reachesBrowser({ code: "F5", key: "F5" }));
  assert.ok(await reachesBrowser({ code: "KeyR", key: "к", ctrlKey: true }));
});

test("a hidden tab pauses, and lets go of the keys", async (t) => {
  const player = await visit(t);
  await player.startsZen();
  await player.page.keyboard.down("ArrowLeft");
  await player.setHidden(true);
  await player.sees("Paused");
  await until("the release", async () => (await player.storedInputs()).at(-1)?.[1] === "-left");
});

test("a board is copied and pasted without the clipboard API", async (t) => {
  const player = await visit(t);
  assert.equal(await player.page.evaluate(() => "clipboard" in navigator), false);
  await player.startsZen();
  await player.presses("Space", "Control+c");
  await player.sees("copied as a fumen");
  await player.presses("Control+v");
  const start = async () => (await player.stored("playing/")).map((journal) => journal.split("\n")[0]).join();
  await until("a game on that board", async () => (await start()).includes('"board"'));
});

test("a pad works the menus", async (t) => {
  const player = await visit(t);
  const pad = await player.page.evaluateHandle(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const gamepad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0] };
    const whole = { ...gamepad, buttons };
    Object.assign(navigator, { getGamepads: () => [whole] });
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: whole }));
    return whole;
  });
  const [a, down] = [0, 13];
  for (const button of [down, down, down, a]) {
    await pad.evaluate(async (gamepad, index) => {
      for (const value of [0, 1, 0]) {
        gamepad.buttons[index] = { pressed: value === 1, value };
        gamepad.timestamp += 1;
        await new Promise(requestAnimationFrame);
      }
    }, button);
  }
  await player.sees("Choose a rival");
});

test("music and effects start after the first gesture", async (t) => {
  const player = await visit(t);
  const heard = await player.page.evaluateHandle(() => {
    const sounds = { music: 0, effects: 0 };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      sounds[this.loop ? "music" : "effects"] += 1;
      start.apply(this, times);
    };
    return sounds;
  });
  await player.placeOf("Tetris");
  assert.deepEqual(await heard.jsonValue(), { music: 0, effects: 0 });
  await until("both", async () => {
    await player.presses("ArrowDown");
    return Object.values(await heard.jsonValue()).every((count) => count > 0);
  });
});

test("the music is no Ogg, and its loop has no seam", async (t) => {
  const player = await visit(t);
  const fetching = player.page.waitForResponse(/music\/menu\.(?!txt)/);
  const playing = await player.page.evaluateHandle(() => ({
    source: /** @type {Promise<AudioBufferSourceNode>} */ (
      new Promise((resolve) => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (...times) {
          start.apply(this, times);
          if (this.loop) {
            resolve(this);
          }
        };
      })
    ),
  }));
  await player.presses("ArrowDown");
  assert.match((await fetching).url(), /\.mp3$/);
  const mismatches = await playing.evaluate(async ({ source }) => {
    const { buffer, loopStart, loopEnd } = await source;
    const samples = buffer?.getChannelData(0) ?? [];
    const from = (/** @type {number} */ seconds) => samples.slice(Math.round(seconds * 44100));
    const [start, end] = [from(loopStart).slice(0, 10_000), from(loopEnd)];
    return [0, 2].map((shift) => [...start].reduce((sum, value, at) => sum + (value - Number(end[at + shift])) ** 2, 0));
  });
  assert.ok(Number(mismatches[0]) < Number(mismatches[1]) / 2, mismatches.join());
});

test("the canvas has the screen's own pixels, at any ratio and size", async (t) => {
  const player = await visit(t, { deviceScaleFactor: 1.25, viewport: { width: 800, height: 600 } });
  const size = () => player.page.$eval("canvas", (canvas) => `${canvas.width} x ${canvas.height}`);
  assert.equal(await size(), "1000 x 750");
  await player.page.setViewportSize({ width: 400, height: 700 });
  await until("the new size", async () => (await size()) === "500 x 875");
  await player.clicks("Settings", "Files");
  await player.sees("Export all data");
});

test("F11 fills the screen, and the setting follows when the browser leaves it", async (t) => {
  const player = await visit(t);
  await player.clicks("Settings", "Video");
  await player.presses("F11");
  await until("fullscreen", () => player.page.evaluate(() => document.fullscreenElement !== null));
  await player.sees("On Fullscreen");
  await player.page.evaluate(() => document.exitFullscreen());
  await player.sees("Off Fullscreen");
});

test("WebGL draws the game, and a lost context is replaced", async (t) => {
  const player = await visit(t);
  await player.imports({ "settings.toml": 'video.renderer = "gpu"\n' });
  const { x, y } = await player.placeOf("Tetris");
  // The picture can be read only in the frame that drew it.
  const selectedRow = () =>
    player.page.$eval(
      "canvas",
      async (canvas, at) => {
        await new Promise(requestAnimationFrame);
        const gl = canvas.getContext("webgl");
        const pixel = new Uint8Array(4);
        gl?.readPixels(at.x, canvas.height - at.y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        return pixel.join();
      },
      { x: x + 40, y },
    );
  const paper = "245,241,232,255";
  await until("the menu", async () => (await selectedRow()) === paper);
  await player.page.$eval("canvas", (canvas) =>
    canvas.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext(),
  );
  await until("the menu again", async () => (await selectedRow()) === paper);
});
