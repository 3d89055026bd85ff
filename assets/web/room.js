// The room that this tab is in, so that a reload opens it again. The game keeps the seat's secret with its files.
import { element, showState } from "./status.js";

const roomKey = "ochimono room";
/** A guest's tab holds a lock of this name, with the room's code after it. */
const seatLock = "ochimono seat ";
let seatHeld = new AbortController();

/** A room's path, and after it whatever a message has added, such as a slash or a full stop. */
const roomPath = /^(.*\/[0-9a-hjkmnp-tv-z]{16})(?:%[0-9a-f]{2}|[^0-9a-z])*$/i;

/** The room in the page's address, or nothing. */
function roomInAddress() {
  const path = roomPath.exec(location.pathname)?.[1];
  return path === undefined ? "" : location.origin + path;
}

/** The folder that the page came from. */
export function pageAddress() {
  return new URL(".", roomInAddress() || location.href).href;
}

/** A server that does says so in the page that it serves. */
export function serverHoldsRooms() {
  return document.documentElement.dataset.rooms === "yes";
}

function roomBeforeReload() {
  try {
    return sessionStorage.getItem(roomKey) ?? "";
  } catch {
    return ""; // Storage is refused.
  }
}

/**
 * Takes a fragment that is about rooms out of the address, so that a reload or a bookmark does not repeat it.
 * @param {string} address
 */
function takeFragment(address) {
  const { href, hash } = new URL(address);
  if (!/^#(room=|host$)/i.test(hash)) {
    return undefined;
  }
  history.replaceState(history.state, "", href.slice(0, -hash.length));
  return hash;
}

/**
 * Opens the link that the page was opened by, or else the room that the tab was in before a reload.
 * @param {import("./runner.js").Runner} runner
 */
export function followRoomLinks(runner) {
  const follow = (/** @type {string} */ address, otherwise = "") => {
    const fragment = takeFragment(address);
    const link = fragment ? pageAddress() + fragment : otherwise;
    if (fragment === "#host") {
      runner.call((game) => game.askToHost());
    } else if (link !== "") {
      runner.call((game) => game.openRoom(link));
    }
    runner.wake();
  };
  follow(location.href, (serverHoldsRooms() && roomInAddress()) || roomBeforeReload());
  // By then the screens' history has put the old address back.
  addEventListener("hashchange", ({ newURL }) => follow(newURL));
}

/** Only one tab runs the game, so a guest in another would be out of the room, unless this tab goes to the same one. */
export async function askIfAnotherTabHasSeat() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const code = locks?.held?.find(({ name }) => name?.startsWith(seatLock))?.name?.slice(seatLock.length);
  const goesTo = /^#(room=|host$)/i.test(location.hash) ? location.hash : roomInAddress() || roomBeforeReload();
  if (code && !goesTo.toLowerCase().includes(code)) {
    showState("seated");
    await new Promise((resolve) => (element("leave-room", HTMLElement).onclick = resolve));
  }
}

/** Lets other tabs know of this one's seat. @param {string} link which is empty if it has none */
export function markSeat(link) {
  seatHeld.abort();
  const { signal } = (seatHeld = new AbortController());
  const code = /#room=(\w{16})/.exec(link)?.[1] ?? link.slice(link.lastIndexOf("/") + 1);
  if (code !== "") {
    const untilLeft = () => signal.aborted || new Promise((resolve) => signal.addEventListener("abort", resolve));
    navigator.locks?.request(seatLock + code, { signal }, untilLeft).catch(() => {});
  }
}

/** @param {string} link which is empty once the room has been left */
export function showRoom(link) {
  markSeat(link);
  const server = pageAddress();
  if (serverHoldsRooms()) {
    history.replaceState(history.state, "", link.slice(0, link.lastIndexOf("/") + 1) === server && !link.includes("#") ? link : server);
  }
  try {
    sessionStorage.setItem(roomKey, link);
  } catch {
    // With no storage, only the page's address remembers the room.
  }
}
