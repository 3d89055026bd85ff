// The room that this tab is in: its link as the page's address, and the secret that survives a reload.

const seatKey = "ochimono seat";

/** The server that the page came from, if it holds rooms. It says so in the page that it serves. */
export function roomServer() {
  return document.documentElement.dataset.rooms === "yes" ? new URL(".", location.href).href : "";
}

/** @returns {{link: string, secret: string}} */
function keptSeat() {
  try {
    const [link = "", secret = ""] = (sessionStorage.getItem(seatKey) ?? "").split(" ");
    return { link, secret };
  } catch {
    return { link: "", secret: "" }; // Storage is refused.
  }
}

/** The link that was opened, or else the room that the tab was in before a reload. */
export function roomToOpen() {
  const isLink = roomServer() !== "" && !/\/(index\.html)?$/.test(location.pathname);
  return isLink ? location.origin + location.pathname : keptSeat().link;
}

/** @param {string} link */
export function keptSecret(link) {
  const kept = keptSeat();
  return kept.link === link ? kept.secret : "";
}

/**
 * @param {string} link which is empty once the room has been left
 * @param {string} secret
 */
export function keepSeat(link, secret) {
  const server = roomServer();
  if (server !== "") {
    history.replaceState(null, "", link.slice(0, link.lastIndexOf("/") + 1) === server ? link : server);
  }
  try {
    sessionStorage.setItem(seatKey, `${link} ${secret}`);
  } catch {
    // With no storage, a reload comes back as a new member.
  }
}
