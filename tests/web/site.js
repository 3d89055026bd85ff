// The packaged page on a loopback server, and a Chromium to open it in.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const nativeGame = process.env.OCHIMONO ?? join(root, "build/ochimono");

export const pageFolder = join(root, "build/packages/web");
export const insecureHost = "ochimono.test";

export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const smallPhone = { ...phone, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 };
export const subPath = "/some/games/";

/** As bare as a host can be: no compression, and no type for anything but these. @type {Record<string, string>} */
const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/**
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export function serveFiles(folder) {
  return (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.startsWith(subPath) ? pathname.slice(subPath.length) || "index.html" : "outside";
    readFile(join(folder, name)).then(
      (bytes) => response.writeHead(200, { "Content-Type": types[extname(name)] ?? "text/plain" }).end(bytes),
      () => response.writeHead(404).end(),
    );
  };
}

/** @param {string} folder */
export async function serve(folder = pageFolder) {
  const server = createServer(serveFiles(folder));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    secure: `http://127.0.0.1:${port}${subPath}`,
    insecure: `http://${insecureHost}:${port}${subPath}`,
    close: () => server.close().closeAllConnections(),
  };
}

export function launchOptions() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((place) => join(place, "chromium"));
  return {
    executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)),
    args: [`--host-resolver-rules=MAP ${insecureHost} 127.0.0.1`, "--no-proxy-server", "--disable-quic"],
  };
}

export function launch() {
  return chromium.launch(launchOptions());
}
