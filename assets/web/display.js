// The canvas, its size in the screen's pixels, and fullscreen.
import { element } from "./status.js";

export class Display {
  #game;
  #runner;
  #size;
  #renew = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #awake;

  /**
   * @param {Game} game
   * @param {import("./runner.js").Runner} runner
   */
  constructor(game, runner) {
    this.#game = game;
    this.#runner = runner;
    const stage = element("stage", HTMLElement);
    this.#size = pixelsOf(stage);
    const observer = new ResizeObserver(([entry]) => {
      this.#size = pixelsOf(stage, entry?.devicePixelContentBoxSize?.[0]);
      runner.hear({ type: "redraw", time: performance.now() });
    });
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype; // not in Safari
    observer.observe(stage, { box: exact ? "device-pixel-content-box" : "content-box" });
    document.addEventListener("fullscreenchange", () => runner.call(() => game.fullscreenChanged()));
  }

  /** A canvas keeps its first kind of context for life, so each renderer gets a new one. */
  newCanvas() {
    const canvas = document.createElement("canvas");
    canvas.id = "canvas";
    // A phone takes the GPU from a page in the background.
    for (const loss of ["webglcontextlost", "contextrestored"]) {
      canvas.addEventListener(loss, () => canvas.isConnected && this.renew());
    }
    element("canvas", HTMLCanvasElement).replaceWith(canvas);
    this.#game.canvas = canvas;
    this.#renew = false;
  }

  /** Has the game start its picture afresh, on a new canvas and with its fonts opened again. */
  renew() {
    this.#renew = true;
    this.#runner.hear({ type: "redraw", time: performance.now() });
  }

  wantedCanvas() {
    return { ...this.#size, renew: this.#renew };
  }

  /** @type {Host["putPixels"]} */
  putPixels(pixels, x, y, width) {
    const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    this.#game.canvas.getContext("2d", { alpha: false })?.putImageData(new ImageData(bytes, width), x, y);
  }

  /** Called every frame. A browser offers this only over HTTPS. @param {boolean} on */
  keepAwake(on) {
    if (on && "wakeLock" in navigator) {
      this.#awake ??= navigator.wakeLock.request().catch(() => undefined);
    } else {
      void this.#awake?.then((lock) => lock?.release());
      this.#awake = undefined;
    }
  }

  /** @param {boolean} on */
  async setFullscreen(on) {
    try {
      if (on !== isFullscreen()) {
        await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      }
    } catch {
      this.#runner.call((game) => game.fullscreenChanged()); // Refused, so the setting goes back.
    }
  }
}

export function isFullscreen() {
  return Boolean(document.fullscreenElement);
}

/** @type {boolean | undefined} */
let gpuFound;

export function hasGpu() {
  return (gpuFound ??= findGpu());
}

/**
 * The canvas's pixels for each of the page's. With no GPU the browser copies the whole canvas for every frame, which
 * at a ratio of 3 takes a slow phone most of the frame.
 */
export function pixelRatio() {
  return devicePixelRatio <= 2 || hasGpu() ? devicePixelRatio : 2;
}

/** An emulated GPU is slower than the game's own software renderer. */
function findGpu() {
  const context = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  const info = context?.getExtension("WEBGL_debug_renderer_info");
  const name = info ? String(context?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null && !/SwiftShader|llvmpipe|softpipe/.test(name);
}

/**
 * At a ratio such as 1.25 only the browser knows which way it has rounded.
 * @param {HTMLElement} stage
 * @param {ResizeObserverSize} [exact] which leaves out the ratio while the developer's tools imitate a device
 */
function pixelsOf(stage, exact) {
  const { width, height } = stage.getBoundingClientRect();
  /** @type {(length: number, told: number | undefined) => number} */
  const pixels = (length, told) => {
    const reckoned = length * pixelRatio();
    return Math.max(1, told !== undefined && Math.abs(told - reckoned) < 2 ? told : Math.round(reckoned));
  };
  return { width: pixels(width, exact?.inlineSize), height: pixels(height, exact?.blockSize) };
}
