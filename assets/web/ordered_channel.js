// A data channel that a lost packet does not hold up. The browser takes about half a second to send one again, which
// is all that a match can wait. So each frame repeats the last messages, and they are put in order here.

const mostRepeated = 2;
const longestRepeated = 400; // characters, so that a frame fits in one packet

/** A frame is lines: the number of its last message, and then messages, which are JSON. @implements {Channel} */
export class OrderedChannel {
  /** @type {Channel["onopen"]} */
  onopen = null;
  /** @type {Channel["onclose"]} */
  onclose = null;
  /** @type {Channel["onmessage"]} */
  onmessage = null;

  #channel;
  #mostEarly;
  #sent = 0;
  /** @type {string[]} */
  #repeated = [];
  #frames = 0;
  #highest = 0;
  #delivered = 0;
  /** @type {Map<number, string>} */
  #early = new Map();
  #earlySize = 0;

  /**
   * @param {Channel} channel which is reliable, and need not be ordered
   * @param {number} mostEarly how many characters may wait for an earlier message
   */
  constructor(channel, mostEarly) {
    this.#channel = channel;
    this.#mostEarly = mostEarly;
    channel.onopen = (event) => this.onopen?.(event);
    channel.onclose = (event) => this.onclose?.(event);
    channel.onmessage = ({ data }) => (typeof data === "string" && this.#take(data)) || this.close();
  }

  get readyState() {
    return this.#channel.readyState;
  }

  get bufferedAmount() {
    return this.#channel.bufferedAmount;
  }

  /** @param {string} message */
  send(message) {
    try {
      this.#channel.send([++this.#sent, ...this.#repeated, message].join("\n"));
    } catch {
      this.close(); // The peer names the largest frame that it takes, and a throw would stop the whole game.
    }
    this.#repeated = message.length > longestRepeated ? [] : [...this.#repeated, message].slice(-mostRepeated);
  }

  close() {
    this.#channel.onmessage = null;
    this.#channel.close();
  }

  /** False if no honest sender would have sent it. @param {string} frame */
  #take(frame) {
    const [head = "", ...messages] = frame.split("\n", mostRepeated + 3);
    if (!/^\d{1,9}$/.test(head) || messages.length === 0 || messages.length > mostRepeated + 1) {
      return false;
    }
    this.#highest = Math.max(this.#highest, Number(head));
    messages.forEach((message, index) => {
      const number = Number(head) - (messages.length - 1 - index);
      if (number > this.#delivered && !this.#early.has(number)) {
        this.#early.set(number, message);
        this.#earlySize += message.length + 1;
      }
    });
    for (let data; (data = this.#early.get(this.#delivered + 1)) !== undefined; ) {
      this.#early.delete(++this.#delivered);
      this.#earlySize -= data.length + 1;
      this.onmessage?.(new MessageEvent("message", { data }));
    }
    // Frames that bring nothing new would escape the room's limit on the rate of messages.
    return ++this.#frames <= this.#highest && this.#highest - this.#delivered <= 2000 && this.#earlySize <= this.#mostEarly;
  }
}
