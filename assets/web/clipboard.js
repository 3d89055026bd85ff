// Copy and paste by the page's own events, because `navigator.clipboard` needs HTTPS.
import { element } from "./status.js";

export class PageClipboard {
  /** @type {string | null} */
  #pasted = null;
  // `prompt` would stop the game, and with it a room.
  #box = element("clipboard", HTMLDialogElement);
  #line = element("clipboard-text", HTMLInputElement);

  /** @param {import("./keyboard.js").Keyboard} keyboard */
  constructor(keyboard) {
    const hand = (/** @type {string} */ text, /** @type {number} */ time) => {
      this.#pasted = text;
      keyboard.pressPaste(time);
      this.#pasted = null;
    };
    this.#box.addEventListener("keydown", (event) => event.stopPropagation());
    // A phone has no Esc, so a touch beside the box closes it.
    this.#box.addEventListener("pointerdown", ({ target }) => target === this.#box && this.#box.close());
    // The box opens as a button goes down, and the rest of that click takes the focus from its line.
    addEventListener("click", () => this.#box.open && this.#line.focus());
    addEventListener("paste", (event) => {
      if (event.target === this.#line && !this.#line.readOnly) {
        this.#box.close();
      } else if (event.target instanceof HTMLInputElement) {
        return;
      }
      event.preventDefault();
      hand(event.clipboardData?.getData("text/plain") ?? "", event.timeStamp);
    });
    // A phone's keyboard may paste by typing.
    this.#box.addEventListener("submit", (event) => {
      if (!this.#line.readOnly && this.#line.value !== "") {
        hand(this.#line.value, event.timeStamp);
      }
    });
  }

  /** A click on the hint brings no text with it, so the player is asked. */
  askToPaste() {
    if (this.#pasted === null) {
      this.#show("Paste here · ここに貼り付け", "");
    }
    return this.#pasted !== null;
  }

  paste() {
    return this.#pasted ?? "";
  }

  /** @param {string} text */
  copy(text) {
    const area = document.body.appendChild(document.createElement("textarea"));
    area.value = text;
    area.readOnly = true;
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    if (!copied) {
      // A browser need not count a pad's button as the player's wish.
      this.#show("Copy this · これをコピー", text);
    }
  }

  /**
   * @param {string} request
   * @param {string} text
   */
  #show(request, text) {
    element("clipboard-ask", HTMLElement).textContent = request;
    this.#line.value = text;
    this.#line.readOnly = text !== "";
    this.#box.close();
    this.#box.showModal();
    this.#line.select();
  }
}
