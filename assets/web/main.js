// Fetches the game, joins it to the parts of the page, and starts it.
import createGame from "compiled-game";
import { openChallenges } from "./challenge.js";
import { PageClipboard } from "./clipboard.js";
import { Display, hasGpu, isFullscreen, pixelRatio } from "./display.js";
import { fetchZip, gameBytes, installAssets, keepForOffline } from "./downloads.js";
import { dataFolder, putFile } from "./files.js";
import { ScreenHistory } from "./history.js";
import { PageRoom, askIfAnotherTabHosts, canMeet } from "./hosting.js";
import { Keyboard } from "./keyboard.js";
import { expectTouch, listenToPointer } from "./pointer.js";
import { askIfAnotherTabHasSeat, followRoomLinks, markSeat, pageAddress, serverHoldsRooms, showRoom } from "./room.js";
import { Runner } from "./runner.js";
import { PageSocket } from "./socket.js";
import { Sound } from "./sound.js";
import { element, offerRescue, showFailure, showProgress, showState } from "./status.js";
import { FileStore } from "./storage.js";
import { Transfer } from "./transfer.js";

/** The game's standard output. @type {string[]} */
const printed = [];

/** @param {Host} page which is filled in before the game first calls it */
async function loadGame(page) {
  if (!("WebAssembly" in window)) {
    throw new Error("WebAssembly is missing or switched off");
  }
  const { "ochimono.wasm": wasmBinary, ...assets } = await fetchZip("game.zip", (bytes) =>
    showProgress(bytes / gameBytes),
  );
  if (!wasmBinary) {
    throw new Error("game.zip: the game is not in it");
  }
  const game = await createGame({ page, wasmBinary, locateFile: (name) => name, print: (line) => printed.push(line) });
  installAssets(game.FS, assets);
  return game;
}

/** A tab that opens in the background must not take the game from the one in front. */
async function untilSeen() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

/** @typedef {ReturnType<typeof makeParts>} Parts */

/** @param {Game} game */
function makeParts(game) {
  const runner = new Runner(game);
  const keyboard = new Keyboard(runner);
  listenToPointer(runner);
  return {
    runner,
    store: new FileStore(game.FS),
    display: new Display(game, runner),
    keyboard,
    clipboard: new PageClipboard(keyboard),
    screenHistory: new ScreenHistory(runner),
    sound: new Sound(),
    transfer: new Transfer(game.FS, runner),
  };
}

/**
 * @param {Parts} parts
 * @returns {Host}
 */
function hostOf({ runner, store, display, keyboard, clipboard, screenHistory, sound, transfer }) {
  /** @type {Promise<void> | undefined} */
  let fonts;
  const fetchFonts = async () => {
    const assets = await fetchZip("fonts.zip");
    runner.call((game) => installAssets(game.FS, assets));
    display.renew();
  };
  return {
    fileChanged: (path) => store.noteChange(path),
    storeNow: () => void store.saveNow().then((succeeded) => runner.call((game) => game.stored(succeeded))),
    newCanvas: () => display.newCanvas(),
    wantedCanvas: () => display.wantedCanvas(),
    putPixels: (pixels, x, y, width) => display.putPixels(pixels, x, y, width),
    keepAwake: (on) => display.keepAwake(on),
    hasGpu,
    pixelRatio,
    isFullscreen,
    setFullscreen: (on) => void display.setFullscreen(on),
    listenForText: (on, x, y, width, height) => keyboard.listenForText(on, { x, y, width, height }),
    copy: (text) => clipboard.copy(text),
    askToPaste: () => clipboard.askToPaste(),
    paste: () => clipboard.paste(),
    openSound: (bufferSamples) => sound.open(bufferSamples),
    setVolumes: (music, effects) => sound.setVolumes(music, effects),
    playEffect: (name) => sound.playEffect(name),
    loopMusic: (name, tense) => sound.loopMusic(name, tense),
    fetchFonts: () => void (fonts ??= fetchFonts().catch(console.warn)),
    pickFile: (extensions) => transfer.pickFile(extensions),
    download: (path) => transfer.download(path),
    newSocket: () => new PageSocket(() => runner.wake()),
    canMeet,
    hostRoom: (place, limits) => new PageRoom(runner, place, limits),
    pageAddress,
    serverHoldsRooms,
    showRoom,
    keepHistory: (screens) => screenHistory.follow(screens),
  };
}

/**
 * A game pauses when the player looks away or turns the phone. A hidden tab may never run again, so it saves at once.
 * @param {Parts} parts
 */
function followFocus({ runner, store, keyboard, sound }) {
  const lose = () => {
    const time = performance.now();
    keyboard.releaseAll(time);
    runner.hear({ type: "focus_lost", time });
  };
  const gain = () => runner.hear({ type: "focus_gained", time: performance.now() });
  const hide = () => {
    lose();
    sound.loopMusic("", false);
    runner.call((game) => game.saveNow());
    store.save();
  };
  addEventListener("blur", lose);
  addEventListener("focus", gain);
  addEventListener("pagehide", hide);
  screen.orientation?.addEventListener("change", () => {
    if (document.hasFocus()) {
      lose();
      gain();
    }
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? hide() : gain()));
}

/**
 * The game ends only when another tab takes it, or by a fault.
 * @param {Parts} parts
 */
function prepareForEnd({ runner, store, sound, transfer }) {
  const wrapUp = async () => {
    markSeat("");
    sound.loopMusic("", false);
    store.save();
    if (await store.hasUnsaved()) {
      offerRescue(() => transfer.rescue());
    }
  };
  store.onWanted = () => {
    if (runner.running) {
      runner.stop();
      showElsewhere();
      void wrapUp();
    }
  };
  runner.onCrash = (cause) => {
    showFailure(cause);
    void wrapUp();
  };
}

function showElsewhere() {
  showState("elsewhere");
  element("play-here", HTMLElement).focus();
}

/** @param {Game} game */
function offerToConsole(game) {
  window.ochimono = {
    texts: () => game.texts(),
    verify(replay) {
      putFile(game.FS, "/tmp/replay.json", new TextEncoder().encode(replay));
      return { status: game.verify("/tmp/replay.json"), output: printed.splice(0) };
    },
  };
}

async function start() {
  const page = /** @type {Host} */ ({});
  const game = await loadGame(page);
  await untilSeen();
  await askIfAnotherTabHosts();
  await askIfAnotherTabHasSeat();
  const parts = makeParts(game);
  const { runner, store, sound } = parts;
  Object.assign(page, hostOf(parts));
  prepareForEnd(parts);
  const storage = await store.open(() => showState("waiting"));
  if (storage === "taken") {
    showElsewhere();
    return;
  }
  store.onFailure = () => runner.call(() => game.report("storage full", ""));
  runner.afterCall = () => store.saveIfDue();
  followFocus(parts);
  offerToConsole(game);
  runner.start(dataFolder);
  expectTouch(runner);
  openChallenges(game.FS, runner);
  followRoomLinks(runner);
  if (storage === "refused") {
    runner.call(() => game.report("storage refused", ""));
  }
  showState("playing");
  window.focus(); // for a page inside another
  void parts.keyboard.learnLayout();
  await sound.fetchEffects().catch(console.warn);
  keepForOffline().catch(console.warn);
}

showState("loading");
addEventListener("DOMContentLoaded", () => void start().catch(showFailure));
