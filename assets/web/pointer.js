// The mouse and the fingers. What a touch means is for the game to say.

import { element } from "./status.js";

/** In CSS pixels. */
const wheelNotch = 100;

/** @type {Record<number, string | undefined>} */
const buttonNames = { 0: "Mouse Left", 2: "Mouse Right" };

/** @param {import("./runner.js").Runner} runner */
export function listenToPointer(runner) {
  const stage = element("stage", HTMLElement);

  /**
   * @param {DeviceEvent["type"]} type
   * @param {PointerEvent} event
   */
  function send(type, event, name = "") {
    const canvas = element("canvas", HTMLCanvasElement);
    const x = ((event.clientX - stage.offsetLeft) * canvas.width) / stage.clientWidth;
    const y = ((event.clientY - stage.offsetTop) * canvas.height) / stage.clientHeight;
    runner.hear({ type, time: event.timeStamp, name, x, y, finger: event.pointerId });
  }

  stage.addEventListener("pointerdown", (event) => {
    stage.setPointerCapture(event.pointerId);
    const name = buttonNames[event.button];
    if (event.pointerType === "touch") {
      send("finger_down", event);
    } else if (name) {
      send("pointer_press", event, name);
    }
  });
  stage.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") {
      send("pointer_move", event);
      return;
    }
    // A flick is known by its speed, so each point of it counts. Only a secure page is given those between frames.
    const points = event.getCoalescedEvents?.() ?? [];
    (points.length > 0 ? points : [event]).forEach((point) => send("finger_move", point));
  });
  stage.addEventListener("pointerup", (event) => {
    const name = buttonNames[event.button];
    if (event.pointerType === "touch") {
      send("finger_up", event);
    } else if (name) {
      send("pointer_release", event, name);
    }
  });
  stage.addEventListener("pointercancel", (event) => event.pointerType === "touch" && send("finger_cancel", event));
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  // A touch pad moves by parts of a notch, which add up.
  let turned = 0;
  stage.addEventListener(
    "wheel",
    (event) => {
      turned -= event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? wheelNotch : 3);
      const whole = Math.trunc(turned);
      turned -= whole;
      if (whole !== 0) {
        runner.hear({ type: "wheel", time: event.timeStamp, y: whole });
      }
    },
    { passive: true },
  );
}

/** A phone is laid out for touch from its first picture. @param {import("./runner.js").Runner} runner */
export function expectTouch(runner) {
  if (matchMedia("(pointer: coarse)").matches) {
    runner.call((game) => game.expectTouch());
  }
}
