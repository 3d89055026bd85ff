// The way to a room in a friend's page: a WebRTC connection to the one peer whose certificate the link names.
import { Meeting, hostKeyIn } from "./meeting.js";
import { OrderedChannel } from "./ordered_channel.js";

const offerAgainMs = 9000;
const mostEarly = 4 << 20;

export class WayToHost {
  #meeting;
  #offeredAt = performance.now();
  /** @type {{ id: string, connection: RTCPeerConnection } | undefined} */
  #host;

  /**
   * @param {MeetingPlace} place
   * @param {() => void} wake
   */
  constructor(place, wake) {
    const meeting = (this.#meeting = new Meeting(place));
    meeting.greeting.onMessage = (_, { peerId }) => {
      const connection = meeting.room.getPeers()[peerId];
      if (connection && hostKeyIn(connection.remoteDescription) === place.hostKey) {
        this.#host = { id: peerId, connection };
        meeting.blocked = false;
        meeting.listening = false;
        wake();
      }
    };
    meeting.room.onPeerJoin = (id) => {
      const connection = meeting.room.getPeers()[id];
      if (connection && hostKeyIn(connection.remoteDescription) !== place.hostKey) {
        connection.close(); // It is another newcomer, or someone who poses as the host.
      }
    };
    meeting.room.onPeerLeave = (id) => {
      if (id === this.#host?.id) {
        this.#host = undefined;
        meeting.listening = true;
      }
    };
  }

  /** Nothing until the host has been met. */
  openChannel() {
    const connection = this.#host?.connection;
    return connection?.connectionState === "connected"
      ? new OrderedChannel(connection.createDataChannel("room", { ordered: false }), mostEarly)
      : undefined;
  }

  /** @returns {"dialling" | "no_tracker" | "no_path"} */
  state() {
    if (this.#host) {
      return "dialling";
    }
    return this.#meeting.blocked ? "no_path" : this.#meeting.trackersAreDown ? "no_tracker" : "dialling";
  }

  pass() {
    if (!this.#host && performance.now() - this.#offeredAt > offerAgainMs) {
      this.#offeredAt = performance.now();
      this.#meeting.offerAgain();
    }
    this.#meeting.pass();
  }

  end() {
    this.#meeting.end();
  }
}
