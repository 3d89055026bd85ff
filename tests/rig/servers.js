// What others run on the internet: a static https host, a tracker, and STUN and TURN.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import Tracker from "bittorrent-tracker/server";
import { pageFolder, serveFiles, subPath } from "../web/site.js";
import { until } from "../web/player.js";
import { internetAddress, newFolder, start } from "./rig.js";

/** @typedef {import("node:test").TestContext} Test */

const [keyFile = "", certificateFile = ""] = ["key", "certificate"].map((name) => join(newFolder(), name));
execFileSync(
  "openssl",
  [
    ...["req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-subj", "/CN=rig"],
    ...["-keyout", keyFile, "-out", certificateFile],
  ],
  { stdio: "ignore" },
);
const certificate = { key: readFileSync(keyFile), cert: readFileSync(certificateFile) };

createServer(certificate, serveFiles(pageFolder)).listen(443, internetAddress).unref();
export const pageAddress = `https://page.test${subPath}`;

let lastPort = 7000;

/**
 * `heard` has every message that it was sent, as it read them.
 * @param {Test} t
 */
export async function runTracker(t) {
  const tracker = new Tracker({ http: false, udp: false, stats: false, ws: { noServer: true } });
  /** @type {string[]} */
  const heard = [];
  const server = createServer(certificate).on("upgrade", (request, socket, head) => {
    heard.push(JSON.stringify([request.url, request.headers]));
    tracker.ws.handleUpgrade(request, socket, head, (client) => {
      client.on("message", (message) => heard.push(String(message)));
      tracker.ws.emit("connection", client, request);
    });
    t.after(() => void socket.destroy());
  });
  const port = ++lastPort;
  await once(server.listen(port, internetAddress), "listening");
  t.after(() => void server.close());
  return { address: `wss://tracker.test:${port}`, heard };
}

/** @param {Test} t */
export async function runCoturn(t) {
  const port = (lastPort += 2) - 1; // It takes the next one too.
  const coturn = start(t, [
    ...["turnserver", "-n", "--no-cli", "--no-tls", "--no-dtls", "--relay-threads=1", "--log-file=stdout"],
    ...[`--listening-ip=${internetAddress}`, `--relay-ip=${internetAddress}`, `--listening-port=${port}`],
    ...["--lt-cred-mech", "--realm=rig", "--user=mei:secret", `--db=${newFolder()}/db`, `--pidfile=${newFolder()}/pid`],
  ]);
  await until("coturn", () => coturn.printed.includes("Total General servers"));
  // By number, since Chromium's WebRTC asks DNS for a name and not the hosts file.
  return { stun: `stun:${internetAddress}:${port}`, turn: `turn:mei:secret@${internetAddress}:${port}` };
}
