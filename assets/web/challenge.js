// A challenge, a custom game or a drill in the page's address. It is in the fragment, which no server is sent.
import { putFile } from "./files.js";

const path = "/opened/link.txt";

/**
 * Hands each such link to the game as a dropped file, and takes it out of the address, so that a reload does not repeat it.
 * @param {Files} files
 * @param {import("./runner.js").Runner} runner
 */
export function openChallenges(files, runner) {
  const open = (/** @type {string} */ address) => {
    const { hash } = new URL(address);
    if (runner.running && /^#game(=|%3d)/i.test(hash)) {
      history.replaceState(history.state, "", location.pathname + location.search);
      putFile(files, path, new TextEncoder().encode(hash));
      runner.hear({ type: "file_dropped", time: performance.now(), name: path });
    }
  };
  addEventListener("hashchange", (event) => open(event.newURL));
  open(location.href);
}
