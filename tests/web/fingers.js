// Real touch events, several fingers at once. Each has its own time, so a busy machine changes no gesture.
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {{x: number, y: number}} Place in CSS pixels */
/** @typedef {[after: number, type: "touchStart" | "touchMove" | "touchEnd", finger: number, at: Place]} Step */

/** @param {import("./player.js").Player} player */
export async function fingersOf({ page }) {
  const devtools = await page.context().newCDPSession(page);
  let clock = 0;

  /** @param {Step[]} steps each so many milliseconds after the one before */
  return async (steps) => {
    const length = steps.reduce((sum, [after]) => sum + after, 0);
    await sleep(Math.max(0, clock + length - Date.now()));
    clock = Date.now() - length;
    const sent = [];
    for (const [after, type, id, at] of steps) {
      const event = { type, touchPoints: [{ ...at, id }], timestamp: (clock += after) / 1000 };
      sent.push(devtools.send("Input.dispatchTouchEvent", event));
      if (type === "touchMove") {
        await Promise.all(sent); // Two moves in one frame would become one.
      }
    }
    await Promise.all(sent);
  };
}

/**
 * @param {Place} at
 * @returns {Step[]}
 */
export function tap(at, finger = 0) {
  return [
    [2, "touchStart", finger, at],
    [2, "touchEnd", finger, at],
  ];
}
