// How two pages find each other: through public trackers, which pass on encrypted offers of a WebRTC connection.
import {
  defaultRelayUrls,
  getRelaySockets,
  joinRoom,
  pauseRelayReconnection,
  resumeRelayReconnection,
} from "@trystero-p2p/torrent";

const defaultIceServers = [{ urls: "stun:stun.l.google.com:19302" }, { urls: "stun:stun.cloudflare.com:3478" }];
/** While no tracker answers, and while another does. */
const redialMs = { urgent: 3000, calm: 60_000 };
const trackerPatienceMs = 8000;
const mostConnections = 64;
const hostKeyLength = 24;

/** The trackers that the meeting in progress is listening at. @type {string[]} */
let wantedTrackers = [];
/** @type {ReturnType<typeof setInterval> | undefined} */
let sweeper;

/** @returns {[string, WebSocket][]} */
const trackerSockets = () => Object.entries(getRelaySockets());

/** Trystero would keep its trackers for as long as the page is open, and redial them on timers of its own. */
function closeUnwantedTrackers() {
  pauseRelayReconnection();
  trackerSockets().forEach(([url, socket]) => wantedTrackers.includes(url) || socket.close());
}

/**
 * @param {string} address as settings.toml has it
 * @returns {RTCIceServer[]}
 */
function iceServersOf(address) {
  const [, scheme, username, credential, host] = /^(turns?):([^:]*):(.*)@(.*)$/.exec(address) ?? [];
  if (address === "default") {
    return defaultIceServers;
  }
  return [host === undefined ? { urls: address } : { urls: `${scheme}:${host}`, username, credential }];
}

/**
 * The browser holds the other end to the certificate that its description names. One that names two has no key.
 * @param {RTCSessionDescriptionInit | null} description
 */
export function hostKeyIn(description) {
  const named = new Set(description?.sdp?.toLowerCase().match(/fingerprint:.*/g));
  const [, digits = ""] = (named.size === 1 && /^fingerprint:sha-256 ([0-9a-f:]{95})$/.exec([...named].join())) || [];
  return digits.replaceAll(":", "").slice(0, hostKeyLength);
}

/** A certificate whose secret half never leaves this tab, and the key by which a link names it. */
export async function newHostCertificate() {
  const certificate = await RTCPeerConnection.generateCertificate(
    /** @type {EcKeyGenParams} */ ({ name: "ECDSA", namedCurve: "P-256" }),
  );
  const unused = new RTCPeerConnection({ certificates: [certificate] });
  unused.createDataChannel("");
  const key = hostKeyIn(await unused.createOffer());
  unused.close();
  return { certificate, key };
}

/** One page's stay at the trackers, under one room's code. They see a hash of it, and cannot read the offers. */
export class Meeting {
  /** A guest met the host, or the host a guest, and nothing got through. */
  blocked = false;
  room;
  /** With it the host tells a guest that it is ready for a data channel. */
  greeting;

  #trackers;
  #listening = true;
  #trackerHeardAt = performance.now();
  #redialledAt = -Infinity;
  /** @type {Set<RTCPeerConnection>} */
  #connections = new Set();

  /**
   * @param {MeetingPlace} place
   * @param {RTCCertificate} [certificate]
   */
  constructor({ code, hostKey, trackers, iceServers }, certificate) {
    this.#trackers = trackers.flatMap((url) => (url === "default" ? defaultRelayUrls : [url]));
    const rtcConfig = { iceServers: iceServers.flatMap(iceServersOf), certificates: certificate && [certificate] };
    new RTCPeerConnection(rtcConfig).close(); // It throws here, and not later, if a server's address is wrong.
    this.room = joinRoom(
      {
        appId: "ochimono",
        password: code,
        relayConfig: { urls: this.#trackers, manualReconnection: true },
        rtcConfig,
        rtcPolyfill: this.#countedConnection(),
        maxReceiveBytes: 1 << 16,
      },
      code,
      { onJoinError: ({ error }) => void (this.blocked ||= error.includes("could not connect") && this.#isTrying(hostKey)) },
    );
    this.greeting = this.room.makeAction("greeting");
    sweeper ??= setInterval(closeUnwantedTrackers, 1000);
    this.pass();
  }

  /** A tracker gives an offer to any one of those who listen, so only the host and newcomers do. */
  set listening(/** @type {boolean} */ on) {
    if (on && !this.#listening) {
      this.#trackerHeardAt = performance.now();
    }
    this.#listening = on;
    this.pass();
  }

  get hasTracker() {
    return trackerSockets().some(([url, { readyState }]) => this.#trackers.includes(url) && readyState === WebSocket.OPEN);
  }

  get trackersAreDown() {
    return !this.hasTracker && performance.now() - this.#trackerHeardAt > trackerPatienceMs;
  }

  /** A tracker passes on an offer only when it is made, so this makes the page's anew. */
  offerAgain() {
    trackerSockets().forEach(([, socket]) => socket.close());
  }

  /** Call it several times a second, from something that a hidden tab does not hold back. */
  pass() {
    const now = performance.now();
    wantedTrackers = this.#listening ? this.#trackers : [];
    this.#trackerHeardAt = this.hasTracker ? now : this.#trackerHeardAt;
    const isClosed = (/** @type {[string, WebSocket]} */ [url, socket]) =>
      wantedTrackers.includes(url) && socket.readyState === WebSocket.CLOSED;
    const pause = this.hasTracker ? redialMs.calm : redialMs.urgent;
    if (now - this.#redialledAt > pause && trackerSockets().some(isClosed)) {
      this.#redialledAt = now;
      resumeRelayReconnection();
    } else {
      closeUnwantedTrackers();
    }
  }

  /** What was sent last has a second to go out. */
  end() {
    this.listening = false;
    void this.room.leave();
    setTimeout(() => this.#connections.forEach((connection) => connection.close()), 1000);
  }

  /** Newcomers meet each other too, and that says nothing of the host. @param {string} key is empty for the host */
  #isTrying(key) {
    const isToHost = (/** @type {RTCPeerConnection} */ { connectionState, remoteDescription }) =>
      connectionState !== "connected" && connectionState !== "closed" && hostKeyIn(remoteDescription) === key;
    return key === "" || [...this.#connections].some(isToHost);
  }

  /** Anyone with the link can make offers, and each costs a connection. */
  #countedConnection() {
    const all = this.#connections;
    return class extends RTCPeerConnection {
      /** @param {RTCConfiguration} [configuration] */
      constructor(configuration) {
        super(configuration);
        all.forEach((other) => other.signalingState === "closed" && all.delete(other));
        if (all.add(this).size > mostConnections) {
          [...all].find((other) => other.connectionState !== "connected")?.close();
        }
      }
    };
  }
}
