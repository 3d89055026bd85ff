// Keys, with the times at which the browser got them, and typed text.
import { pixelRatio } from "./display.js";
import { keyName } from "./key_names.js";
import { element } from "./status.js";

/** Reload, zoom, the address bar, the developer's tools, and paste, which comes back as an event of its own. */
function belongsToBrowser(/** @type {KeyboardEvent} */ event) {
  // In a layout without Latin letters, shortcuts go by place.
  const key = (/^[ -~]+$/.test(event.key) ? event.key : keyName(event)).toLowerCase();
  const withControl = event.shiftKey ? ["r", "i", "j", "+"] : ["r", "l", "v", "+", "=", "-", "0"];
  return ["f5", "f12"].includes(key) || ((event.ctrlKey || event.metaKey) && withControl.includes(key));
}

/** Safari ends a composition before the Enter that ends it, and then only the old key code tells. */
function belongsToInputMethod(/** @type {KeyboardEvent} */ event) {
  return event.isComposing || event.keyCode === 229;
}

export class Keyboard {
  #runner;
  #field = element("typing", HTMLInputElement);
  /** @type {Set<string>} */
  #held = new Set();
  #keyWithV = { code: "KeyV", key: "v" };

  /** @param {import("./runner.js").Runner} runner */
  constructor(runner) {
    this.#runner = runner;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => this.#release(keyName(event), event.timeStamp));
    addEventListener("focus", () => void this.learnLayout());
    this.#field.addEventListener("compositionupdate", (event) => this.#compose(event.data, event.timeStamp));
    this.#field.addEventListener("input", (event) => event.isComposing || this.#takeText(event.timeStamp));
    this.#field.addEventListener("compositionend", (event) => this.#takeText(event.timeStamp));
    // A phone shows its keyboard only during a tap, and any click would take the focus away.
    addEventListener("click", () => this.#field.focus());
  }

  /**
   * Called every frame. An input method shows its candidates beside the field.
   * @param {boolean} on
   * @param {{x: number, y: number, width: number, height: number}} line in pixels of the canvas
   */
  listenForText(on, { x, y, width, height }) {
    if (on) {
      const css = (/** @type {number} */ pixels) => `${pixels / pixelRatio()}px`;
      Object.assign(this.#field.style, { left: css(x), top: css(y), width: css(width), height: css(height) });
    }
    if (this.#field.disabled === on) {
      this.#field.blur();
      this.#field.disabled = !on;
      this.#field.focus();
    }
  }

  /** Where the browser will not tell the whole layout, each key is learnt when it is pressed. */
  async learnLayout() {
    const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
    layout?.forEach((key, code) => this.#learn({ code, key }));
    this.#runner.hear({ type: "redraw", time: performance.now() });
  }

  /** The game looks for Ctrl+V by its letter, and may only have guessed where that is. @param {number} time */
  pressPaste(time) {
    const name = keyName(this.#keyWithV);
    this.#learn(this.#keyWithV);
    this.#runner.hear({ type: "press", time, name, leftCtrl: true, rightCtrl: true });
    this.#runner.hear({ type: "release", time, name });
  }

  /** A page without the focus never hears that a key is let go. @param {number} time */
  releaseAll(time) {
    this.#held.forEach((name) => this.#release(name, time));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.#runner.running || belongsToInputMethod(event)) {
      return;
    }
    if (!event.shiftKey && !event.altKey && !["AltGraph", "CapsLock"].some((key) => event.getModifierState(key))) {
      this.#learn(event);
    }
    if (belongsToBrowser(event)) {
      return;
    }
    const isTyping = !this.#field.disabled && event.key.length === 1;
    if (!isTyping) {
      event.preventDefault();
    }
    if (event.repeat) {
      return;
    }
    const name = keyName(event);
    const time = event.timeStamp;
    this.#held.add(name);
    const rightCtrl = event.metaKey || (event.ctrlKey && this.#held.has("Right Ctrl"));
    const leftCtrl = event.metaKey || (event.ctrlKey && (this.#held.has("Left Ctrl") || !rightCtrl));
    this.#runner.hear({ type: "press", time, name, leftCtrl, rightCtrl, alt: event.altKey });
    if (event.metaKey) {
      this.#release(name, time); // macOS sends no keyup under Command.
    }
  }

  /**
   * @param {string} name
   * @param {number} time
   */
  #release(name, time) {
    if (this.#held.delete(name)) {
      this.#runner.hear({ type: "release", time, name });
    }
  }

  /**
   * The number row is known by its digits, even where they need Shift.
   * @param {{code: string, key: string}} typed
   */
  #learn({ code, key }) {
    if (key === "v") {
      this.#keyWithV = { code, key };
    }
    if (key.length === 1 && !code.startsWith("Digit")) {
      this.#runner.call((game) => game.learnKey(keyName({ code, key }), key.toLowerCase().charCodeAt(0)));
    }
  }

  /**
   * @param {string} text
   * @param {number} time
   */
  #compose(text, time) {
    this.#runner.hear({ type: "composition", time, name: text });
  }

  /** @param {number} time */
  #takeText(time) {
    const text = this.#field.value;
    this.#field.value = "";
    this.#compose("", time);
    for (const character of text) {
      this.#runner.hear({ type: "text", time, name: character });
    }
  }
}
