// Input methods and keyboard layouts, with the events that other browsers send.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./player.js";
import { visit } from "./visit.js";

/** @typedef {import("./player.js").Player} Player */

/**
 * @param {Player} player
 * @param {{code: string, key: string, keyCode?: number}} key
 */
function strikes(player, key) {
  return player.page.evaluate((init) => {
    for (const type of ["keydown", "keyup"]) {
      dispatchEvent(new KeyboardEvent(type, init));
    }
  }, key);
}

/** @param {import("node:test").TestContext} t */
async function atTextScreen(t) {
  const player = await visit(t, { deviceScaleFactor: 2 });
  await player.clicks("Versus", "Online", "Give your name");
  await player.placeOf("Paste");
  return player;
}

test("a composition shows, with the field on it, and Safari's Enter ends only that", async (t) => {
  const player = await atTextScreen(t);
  const inputMethod = await player.page.context().newCDPSession(player.page);
  await inputMethod.send("Input.imeSetComposition", { text: "ゆき", selectionStart: 2, selectionEnd: 2 });
  const { x, y } = await player.placeOf("ゆき");
  await until("the field to follow", async () => {
    const field = await player.page.locator("#typing").boundingBox();
    return field && field.x < x && x < field.x + 40 && field.y < y && y < field.y + field.height;
  });

  await inputMethod.send("Input.insertText", { text: "ユキ" });
  await strikes(player, { code: "Enter", key: "Enter", keyCode: 229 });
  await player.placeOf("ユキ");
  assert.ok(await player.shows("Paste"));
});

test("Android's keys, which have no place, erase and finish", async (t) => {
  const player = await atTextScreen(t);
  await player.page.keyboard.insertText("Anna");
  await strikes(player, { code: "", key: "Unidentified", keyCode: 229 });
  await strikes(player, { code: "", key: "Backspace", keyCode: 8 });
  await player.placeOf("Ann");
  await strikes(player, { code: "", key: "Enter", keyCode: 13 });
  await player.sees("see you as Ann.");
});

test("a key is labelled by what it types, and by the whole layout where the browser tells it", async (t) => {
  const player = await visit(t);
  await player.clicks("Settings", "Controls");
  await player.placeOf("Z");
  await strikes(player, { code: "KeyZ", key: "y" });
  await player.placeOf("Y");

  await player.page.evaluate(() => {
    navigator.keyboard = { getLayoutMap: () => Promise.resolve(new Map([["KeyX", "q"]])) };
    dispatchEvent(new Event("focus"));
  });
  await player.placeOf("Q");
});

test("pasting works wherever the layout has its V", async (t) => {
  const player = await atTextScreen(t);
  for (const key of [
    { code: "KeyV", key: "k" },
    { code: "Period", key: "v" },
  ]) {
    await strikes(player, key);
    await player.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, key.code);
    await player.placeOf(key.code);
  }
});
