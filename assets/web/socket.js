// A player's line to a room: a WebSocket to a server, or a data channel to the page that hosts it.
import { startBeat } from "./beat.js";
import { WayToHost } from "./guest.js";
import { PageRoom } from "./hosting.js";

const beatMs = 250;
const mostWaiting = 16 << 20; // characters

/** @implements {RoomSocket} */
export class PageSocket {
  #wake;
  #stopBeat;
  /** @type {Channel | undefined} */
  #channel;
  /** It outlasts each channel, so that dialling again is quick. @type {WayToHost | undefined} */
  #way;
  #awaitsHost = false;
  /** @type {string[]} */
  #messages = [];
  #waiting = 0;

  /** @param {() => void} wake tells the game that there is something to look at */
  constructor(wake) {
    this.#wake = wake;
    this.#stopBeat = startBeat(beatMs, () => {
      this.#way?.pass();
      wake();
    });
  }

  /** @param {string} url */
  dial(url) {
    this.hangUp();
    try {
      this.#use(new WebSocket(url));
    } catch {
      // A page from https may not dial plain http.
    }
  }

  /** @param {MeetingPlace} place */
  meet(place) {
    this.hangUp();
    if (place.hostKey === "") {
      this.#use(PageRoom.current?.openOwnChannel());
      return;
    }
    try {
      this.#way ??= new WayToHost(place, this.#wake);
      this.#awaitsHost = true;
    } catch (error) {
      console.warn(error); // The browser has refused the address of a STUN or TURN server.
    }
  }

  hangUp() {
    if (this.#channel) {
      this.#channel.onopen = this.#channel.onclose = this.#channel.onmessage = null;
      this.#channel.close();
    }
    this.#channel = undefined;
    this.#awaitsHost = false;
    this.#messages = [];
    this.#waiting = 0;
  }

  release() {
    this.hangUp();
    this.#stopBeat();
    this.#way?.end();
  }

  /** It is open until the last message has been taken, since that one may say why it closed. */
  state() {
    if (this.#way && this.#awaitsHost) {
      this.#use(this.#way.openChannel());
      this.#awaitsHost = !this.#channel;
      return this.#way.state();
    }
    if (this.#messages.length > 0 || this.#isOpen()) {
      return "open";
    }
    const state = this.#channel?.readyState;
    return state === WebSocket.CONNECTING || state === "connecting" ? "dialling" : "closed";
  }

  /** @param {string} message */
  send(message) {
    if (this.#isOpen()) {
      this.#channel?.send(message);
    }
  }

  receive() {
    const message = this.#messages.shift();
    this.#waiting -= message?.length ?? 0;
    return message;
  }

  #isOpen() {
    return this.#channel?.readyState === WebSocket.OPEN || this.#channel?.readyState === "open";
  }

  /** @param {Channel | undefined} channel */
  #use(channel) {
    this.#channel = channel;
    if (channel) {
      channel.onopen = channel.onclose = this.#wake;
      channel.onmessage = ({ data }) => this.#arrived(data);
    }
  }

  /** @param {unknown} data */
  #arrived(data) {
    if (typeof data === "string" && this.#waiting + data.length <= mostWaiting) {
      this.#messages.push(data);
      this.#waiting += data.length;
    } else {
      this.hangUp();
    }
    this.#wake();
  }
}
