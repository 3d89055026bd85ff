// The browser's Back goes back one screen of the game. Each open screen has an entry in the tab's history, made when
// the player opens it, since a browser skips the entries that were made with no gesture.

export class ScreenHistory {
  #depth = depthOf(history.state);
  #isTravelling = false;
  #address = location.href;

  /** @param {import("./runner.js").Runner} runner */
  constructor(runner) {
    addEventListener("popstate", (event) => {
      const before = this.#depth;
      const isNewLink = location.hash !== "" && location.href !== this.#address; // That is no step back.
      const byPlayer = !this.#isTravelling && !isNewLink;
      this.#depth = depthOf(event.state);
      this.#isTravelling = false;
      history.replaceState(event.state, "", this.#address); // An earlier entry may name a room that has been left.
      runner.hear({ type: byPlayer && this.#depth < before ? "back" : "redraw", time: performance.now() });
    });
  }

  /** Called every frame. @param {number} depth the screens over the title */
  follow(depth) {
    if (this.#isTravelling) {
      return;
    }
    this.#address = location.href;
    while (this.#depth < depth) {
      history.pushState({ depth: ++this.#depth }, "");
    }
    if (this.#depth > depth) {
      this.#isTravelling = true;
      history.go(depth - this.#depth);
    }
  }
}

/** @param {{depth?: number} | null} state */
function depthOf(state) {
  return state?.depth ?? 0;
}
