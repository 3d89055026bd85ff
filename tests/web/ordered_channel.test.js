import assert from "node:assert/strict";
import { test } from "node:test";
import { OrderedChannel } from "../../assets/web/ordered_channel.js";

/** A channel whose frames the test carries. */
function newEnd() {
  const frames = /** @type {string[]} */ ([]);
  const received = /** @type {string[]} */ ([]);
  const wire = {
    readyState: "open",
    bufferedAmount: 0,
    onopen: null,
    onclose: null,
    onmessage: /** @type {Channel["onmessage"]} */ (null),
    send: (/** @type {string} */ frame) => void frames.push(frame),
    close: () => void (wire.readyState = "closed"),
  };
  const channel = new OrderedChannel(wire, 1000);
  channel.onmessage = ({ data }) => received.push(data);
  const arrive = (/** @type {unknown[]} */ ...all) =>
    all.forEach((data) => wire.onmessage?.(new MessageEvent("message", { data })));
  return { channel, frames, received, arrive };
}

test("a late frame holds nothing up, and every message comes once and in order", () => {
  const [sender, receiver] = [newEnd(), newEnd()];
  const long = "x".repeat(500);
  ["a", "b", "c", long, "e"].forEach((message) => sender.channel.send(message));
  const [a, b, c, d, e] = sender.frames;
  receiver.arrive(c);
  assert.deepEqual(receiver.received, ["a", "b", "c"]);
  receiver.arrive(e, a);
  assert.deepEqual(receiver.received, ["a", "b", "c"]);
  receiver.arrive(d, b);
  assert.deepEqual(receiver.received, ["a", "b", "c", long, "e"]);
  assert.equal(receiver.channel.readyState, "open");
});

test("frames that no honest sender makes close the channel", () => {
  const tooEarly = `2\n${"x".repeat(1000)}`;
  for (const frames of [["1"], ["one\na"], ["4\na\nb\nc\nd"], ["1\na", "1\na"], ["9999\na"], [tooEarly], [new ArrayBuffer(1)]]) {
    const { arrive, channel } = newEnd();
    arrive(...frames);
    assert.equal(channel.readyState, "closed", String(frames));
  }
});
