// The game's own files, which lie beside this script.
import { unzipSync } from "fflate";
import { putFile } from "./files.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);

/** The size of game.zip. A host need not say it, so the page does. */
export const gameBytes = Number(script.dataset.bytes);

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 */
export async function fetchBytes(name, onProgress) {
  const response = await fetch(new URL(name, script.src));
  if (!response.ok || !response.body) {
    throw new Error(`${name}: the server answered ${response.status}`);
  }
  const reader = response.body.getReader();
  const parts = [];
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    received += part.value.length;
    onProgress?.(received);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/**
 * The files come zipped, because a plain host compresses nothing.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 */
export async function fetchZip(name, onProgress) {
  const bytes = await fetchBytes(name, onProgress);
  try {
    return unzipSync(bytes, { filter: (file) => !file.name.endsWith("/") });
  } catch (cause) {
    throw new Error(`${name}: the file is damaged`, { cause });
  }
}

/**
 * @param {Files} files
 * @param {Record<string, Uint8Array>} assets
 */
export function installAssets(files, assets) {
  for (const [name, bytes] of Object.entries(assets)) {
    putFile(files, `/assets/${name}`, bytes);
  }
}

/** A browser offers this only over https and from localhost. */
export async function keepForOffline() {
  await navigator.serviceWorker?.register(new URL("../offline.js", script.src));
}
