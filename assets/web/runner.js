// Every call into the game goes through here: frames, the slices of work between them, and events.

const sliceMs = 2;

export class Runner {
  /** The game may have changed its files. */
  afterCall = () => {};
  /** @type {(cause: unknown) => void} */
  onCrash = () => {};

  #game;
  #running = false;
  #insideGame = false;
  /** @type {((game: Game) => void)[]} */
  #waiting = [];
  // A timer would wait 4 ms at least. A message lets keys and frames in, and then comes at once.
  #slices = new MessageChannel();
  #sliceIsPosted = false;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#slices.port1.onmessage = () => {
      this.#sliceIsPosted = false;
      this.call(() => game.work(sliceMs));
    };
  }

  get running() {
    return this.#running;
  }

  /** @param {string} dataFolder */
  start(dataFolder) {
    this.#running = true;
    this.call((game) => game.start(dataFolder));
    const frame = () => {
      if (this.#running) {
        requestAnimationFrame(frame);
        this.call((game) => game.frame());
      }
    };
    requestAnimationFrame(frame);
  }

  /** The game saves everything, and is not called again. */
  stop() {
    this.call((game) => {
      this.#running = false;
      game.stop();
    });
  }

  /** @param {DeviceEvent} event */
  hear(event) {
    const blank = { name: "", leftCtrl: false, rightCtrl: false, alt: false, x: 0, y: 0, finger: 0 };
    this.call((game) => game.hear({ ...blank, ...event }));
  }

  /** Makes a frame due. A hidden tab is given none, so there it runs one. */
  wake() {
    this.hear({ type: "redraw", time: performance.now() });
    if (document.hidden) {
      this.call((game) => game.frame());
    }
  }

  /**
   * What the game does to the page, such as moving the focus, can raise events at once. Those wait their turn.
   * @param {(game: Game) => void} job
   */
  call(job) {
    if (!this.#running) {
      return;
    }
    this.#waiting.push(job);
    if (this.#insideGame) {
      return;
    }
    this.#insideGame = true;
    try {
      while (this.#running && this.#waiting.length > 0) {
        this.#waiting.shift()?.(this.#game);
      }
      this.#postSlice();
    } catch (error) {
      this.#running = false;
      this.onCrash(error instanceof Error ? error : this.#game.getExceptionMessage(error)[1]);
    }
    this.#insideGame = false;
    this.afterCall();
  }

  #postSlice() {
    if (this.#running && !this.#sliceIsPosted && this.#game.hasWork()) {
      this.#sliceIsPosted = true;
      this.#slices.port2.postMessage(null);
    }
  }
}
