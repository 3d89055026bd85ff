// A hidden tab gets no frames, and in Chrome only one timer a minute. A worker's timers are left alone.

const script = URL.createObjectURL(
  new Blob(["onmessage = ({ data }) => setInterval(() => postMessage(0), data)"], { type: "text/javascript" }),
);

/**
 * @param {number} milliseconds
 * @param {() => void} beat is called that often, until the function that this gives is called
 */
export function startBeat(milliseconds, beat) {
  const worker = new Worker(script);
  worker.onmessage = beat;
  worker.postMessage(milliseconds);
  return () => {
    worker.onmessage = null;
    worker.terminate();
  };
}
