// What the page shows when the game does not: the progress bar and the messages of index.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`index.html has no #${id}`);
  }
  return found;
}

/** @param {"loading" | "waiting" | "playing" | "elsewhere" | "hosting" | "seated" | "failed"} state */
export function showState(state) {
  const { dataset } = document.documentElement;
  if (state === "failed" || !("stopped" in dataset)) {
    dataset.state = state;
  }
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  element("progress", HTMLProgressElement).value = share;
}

/** Nothing takes the message away again. @param {unknown} cause */
export function showFailure(cause) {
  console.error(cause);
  element("cause", HTMLElement).textContent = cause instanceof Error ? cause.message : String(cause);
  document.documentElement.dataset.stopped = "";
  showState("failed");
}

/** A way out for files that exist only in this tab's memory. @param {() => void} exportData */
export function offerRescue(exportData) {
  const button = element("rescue", HTMLButtonElement);
  button.hidden = false;
  button.onclick = exportData;
}
