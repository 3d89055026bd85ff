// A room in this tab. The game's own hub judges it, and this carries its messages: to each guest by a data channel,
// and to the host's own seat directly.
import { startBeat } from "./beat.js";
import { Meeting, newHostCertificate } from "./meeting.js";
import { OrderedChannel } from "./ordered_channel.js";
import { element, showState } from "./status.js";

const lockName = "ochimono hosting";
const shortestRedialMs = 250;

/** A page needs https for the keys of a meeting. */
export function canMeet() {
  return isSecureContext && "RTCPeerConnection" in window;
}

/** Only one tab runs the game, so a host who opens their own link would end the room. */
export async function askIfAnotherTabHosts() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  if (locks?.held?.some(({ name }) => name === lockName)) {
    showState("hosting");
    await new Promise((resolve) => (element("end-room", HTMLElement).onclick = resolve));
  }
}

/** @implements {HostedRoom} */
export class PageRoom {
  /** @type {PageRoom | undefined} */
  static current;

  #runner;
  #limits;
  #stopBeat;
  #ended = new AbortController();
  #key = "";
  #failed = false;
  #hasAnswer = false;
  /** @type {Meeting | undefined} */
  #meeting;
  /** @type {Map<number, Channel>} */
  #channels = new Map();
  /** @type {HubEvent[]} */
  #events = [];
  #lastId = 0;
  #clock = { time: 0, steady: performance.now(), wall: Date.now() };

  /**
   * @param {import("./runner.js").Runner} runner
   * @param {MeetingPlace} place
   * @param {RoomLimits} limits
   */
  constructor(runner, place, limits) {
    PageRoom.current = this;
    this.#runner = runner;
    this.#limits = limits;
    this.#stopBeat = startBeat(limits.step, () => {
      this.#meeting?.pass();
      this.#run();
    });
    const { signal } = this.#ended;
    addEventListener("pagehide", ({ persisted }) => persisted || this.#run({ type: "stop", id: 0, text: "" }), { signal });
    addEventListener("beforeunload", (event) => this.#askBeforeUnload(event), { signal, capture: true });
    // The lock also keeps a desktop browser from freezing the tab.
    navigator.locks
      ?.request(lockName, { signal }, () => new Promise((resolve) => signal.addEventListener("abort", resolve)))
      .catch(() => {});
    this.#meet(place).catch((error) => {
      console.warn(error);
      this.#failed = true;
    });
  }

  /** Empty until a friend could use the link. */
  key() {
    this.#hasAnswer ||= Boolean(this.#meeting?.hasTracker) || this.isCutOff();
    return this.#hasAnswer ? this.#key : "";
  }

  isBlocked() {
    return Boolean(this.#meeting?.blocked);
  }

  isCutOff() {
    return this.#failed || !navigator.onLine || Boolean(this.#meeting?.trackersAreDown);
  }

  /** It runs on while the machine sleeps, which `performance.now` may not, and never goes back, as the date may. */
  time() {
    const [{ time, steady, wall }, now] = [this.#clock, { steady: performance.now(), wall: Date.now() }];
    const slept = now.wall - wall - (now.steady - steady);
    this.#clock = { ...now, time: time + now.steady - steady + (slept > 100 ? slept : 0) };
    return this.#clock.time;
  }

  nextEvent() {
    return this.#events.shift();
  }

  /**
   * @param {number} id
   * @param {string} message
   */
  send(id, message) {
    const channel = this.#channels.get(id);
    if (channel && channel.bufferedAmount > this.#limits.unsent) {
      this.#drop(id);
    } else if (channel?.readyState === "open") {
      channel.send(message);
    }
  }

  /** @param {number} id */
  close(id) {
    const channel = this.#channels.get(id);
    this.#channels.delete(id);
    channel?.close();
  }

  release() {
    PageRoom.current = PageRoom.current === this ? undefined : PageRoom.current;
    this.#ended.abort();
    this.#stopBeat();
    this.#meeting?.end();
  }

  /** The host's own end of a channel into the room. */
  openOwnChannel() {
    const [own, hubs] = LocalChannel.pair();
    this.#admit(hubs, "host");
    return own;
  }

  /** A reload would end the room for the guests too. @param {Event} event */
  #askBeforeUnload(event) {
    if (this.#channels.size > 1) {
      event.preventDefault();
      event.stopImmediatePropagation(); // Trystero would hang up on them, whatever the answer.
    }
  }

  /** @param {MeetingPlace} place */
  async #meet(place) {
    const { certificate, key } = await newHostCertificate();
    if (this.#ended.signal.aborted) {
      return;
    }
    this.#key = key;
    const meeting = (this.#meeting = new Meeting(place, certificate));
    meeting.room.onPeerJoin = (peer) => {
      const connection = meeting.room.getPeers()[peer];
      if (connection) {
        meeting.blocked = false;
        this.#takeChannels(connection);
        meeting.greeting.send("", { target: peer }).catch(() => {});
      }
    };
  }

  /** A guest has one channel at a time. @param {RTCPeerConnection} connection */
  #takeChannels(connection) {
    let [id, since] = [0, -Infinity];
    connection.ondatachannel = ({ channel }) => {
      this.#drop(id);
      if (performance.now() - since < shortestRedialMs) {
        channel.close();
        return;
      }
      since = performance.now();
      // A page may not learn addresses, so all guests share one's limits.
      id = this.#admit(new OrderedChannel(channel, this.#limits.unsent), "guests");
    };
  }

  /**
   * @param {Channel} channel
   * @param {string} address
   */
  #admit(channel, address) {
    const id = ++this.#lastId;
    this.#channels.set(id, channel);
    channel.onclose = () => this.#drop(id);
    channel.onmessage = ({ data }) => {
      if (new TextEncoder().encode(data).length > this.#limits.message) {
        this.#drop(id);
      } else if (this.#channels.has(id)) {
        this.#run({ type: "received", id, text: data });
      }
    };
    this.#run({ type: "opened", id, text: address });
    return id;
  }

  /** @param {number} id */
  #drop(id) {
    if (this.#channels.has(id)) {
      this.close(id);
      this.#run({ type: "closed", id, text: "" });
    }
  }

  /** @param {HubEvent} [event] */
  #run(event) {
    if (!this.#ended.signal.aborted) {
      this.#events.push(...(event ? [event] : []));
      this.#runner.call((game) => game.runRoom());
    }
  }
}

/** One end of a channel within the tab. @implements {Channel} */
class LocalChannel {
  readyState = "open";
  bufferedAmount = 0;
  /** @type {Channel["onopen"]} */
  onopen = null;
  /** @type {Channel["onclose"]} */
  onclose = null;
  /** @type {Channel["onmessage"]} */
  onmessage = null;
  /** @type {LocalChannel} */
  #other = this;

  /** @returns {[LocalChannel, LocalChannel]} */
  static pair() {
    const [one, other] = [new LocalChannel(), new LocalChannel()];
    [one.#other, other.#other] = [other, one];
    return [one, other];
  }

  /** @param {string} data */
  send(data) {
    this.#other.onmessage?.(new MessageEvent("message", { data }));
  }

  close() {
    if (this.readyState === "open") {
      this.readyState = this.#other.readyState = "closed";
      this.#other.onclose?.(new CloseEvent("close"));
    }
  }
}
