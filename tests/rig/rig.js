// Homes behind routers, and the servers of the internet between them. This process is on that internet.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "../web/player.js";

/** @typedef {import("node:test").TestContext} Test */

const rigFolder = process.env.OCHIMONO_RIG ?? assert.fail("run this through tests/rig/enter.sh");
export const internetAddress = "11.0.0.1";

export const newFolder = () => mkdtempSync(join(tmpdir(), "rig-"));

/**
 * Runs a program until the test ends, and keeps what it prints.
 * @param {Test} t
 * @param {string[]} words
 * @param {Record<string, string>} [variables]
 */
export function start(t, [name = "", ...words], variables) {
  const program = spawn(name, words, { env: { ...process.env, ...variables }, detached: true, stdio: "pipe" });
  const running = { program, printed: "", exit: once(program, "exit") };
  for (const stream of [program.stdout, program.stderr]) {
    stream.on("data", (text) => (running.printed += text));
  }
  t.after(() => {
    if (program.pid && program.exitCode === null && program.signalCode === null) {
      process.kill(-program.pid, "SIGKILL");
    }
  });
  return running;
}

/** Each test has new homes, so no router remembers an earlier test's connections. */
export class Home {
  static #count = 0;
  #number = ++Home.#count;
  #folder = newFolder();
  #leaseFile = join(this.#folder, "leases");

  /**
   * A shared address is a provider's inner one. The round trip is in milliseconds.
   * @param {{ shared?: boolean, nat?: "fully-random", roundTrip?: number }} [options]
   */
  constructor({ shared = false, nat, roundTrip } = {}) {
    this.outerAddress = `${shared ? "100.64.0" : "11.0.0"}.${100 + this.#number}`;
    const words = [this.#number, this.outerAddress, nat ?? "", ...(roundTrip ? [roundTrip] : [])];
    execFileSync(join(rigFolder, "home.sh"), words.map(String));
  }

  /** The command that runs this one on the home's machine. @param {string[]} words */
  inside(...words) {
    return ["ip", "netns", "exec", `home${this.#number}`, ...words];
  }

  /** @param {string[]} words */
  onRouter(...words) {
    return ["ip", "netns", "exec", `router${this.#number}`, ...words];
  }

  /**
   * @param {Test} t
   * @param {string[]} settings lines of miniupnpd.conf
   */
  async runMiniupnpd(t, ...settings) {
    const file = join(this.#folder, "miniupnpd.conf");
    const usual = ["ext_ifname=wan", "listening_ip=lan", "ipv6_disable=yes", "secure_mode=yes"];
    const own = [`lease_file=${this.#leaseFile}`, "uuid=3d3cec3a-8cf0-11e0-98ee-001a6bd2d07b"];
    writeFileSync(file, [...usual, ...own, ...settings, ""].join("\n"));
    const daemon = start(t, this.onRouter("miniupnpd", "-d", "-f", file, "-P", join(this.#folder, "pid")));
    await until("miniupnpd", () => /listening/i.test(daemon.printed));
  }

  /** As miniupnpd notes them. A lease's end is in seconds. */
  leases() {
    const lines = existsSync(this.#leaseFile) ? readFileSync(this.#leaseFile, "utf8").split("\n") : [];
    return lines.filter(Boolean).map((line) => {
      const [, port, , , end, label] = line.split(":");
      return { port: Number(port), end: Number(end), label };
    });
  }

  /** As a player would in the router's settings. @param {number} port */
  forwardPort(port) {
    const rule = `add rule inet filter prerouting iifname "wan" tcp dport ${port} dnat ip to 192.168.1.20`;
    execFileSync("env", this.onRouter("nft", rule));
  }

  pullCable() {
    execFileSync("env", this.onRouter("ip", "link", "set", "lan", "down"));
  }

  /** From now on, in each direction. @param {number} percent */
  losePackets(percent) {
    execFileSync("env", this.onRouter("nft", `insert rule inet filter forward numgen random mod 100 < ${percent} drop`));
  }

  /**
   * Captures what the home's machine sends. The function that this gives lists the packets so far, a line each.
   * @param {Test} t
   */
  async capture(t) {
    const tcpdump = start(t, this.onRouter("tcpdump", "-nlt", "--immediate-mode", "-i", "lan", "-Q", "in", "not arp"));
    await until("tcpdump", () => tcpdump.printed.includes("listening on"));
    return () => tcpdump.printed.split("\n").filter((line) => line.startsWith("IP"));
  }
}
