// Games whose pieces are known, so that a test can play them well.

/** Forty lines from seed 0. For each piece: its turns, clockwise or anticlockwise, and then its columns. */
export const sprint = `-1 c0 3 c4 3 c-4 c-3 2 0 c-2 c-1 c-4 3 -3 cc4 -1 1 -3 a5 c3 2 -3 0 0 3 2 4 c-3 1 c-5 -1 -2 4 3 -2 0 a5
  c-4 2 4 -1 1 -3 -1 -3 -3 c2 a1 4 3 -2 cc-3 -1 c0 4 -3 2 4 a5 2 -3 3 a-1 cc-3 0 0 4 -3 -3 4 0 cc-3 0 -1
  -3 2 1 4 -1 c4 3 2 cc-3 0 a4 -3 -3 0 -1 3 -3 c1 3 a5 -1 c-4 3 0 -3 a-1 3`
  .split(/\s+/)
  .map((move) => ({ turns: move.match(/[ac]/g) ?? [], columns: Number(move.replace(/[ac]/g, "")) }));

/** Gives every game the seed 0. @param {import("playwright-core").BrowserContext} profile */
export async function withSeedZero(profile) {
  await profile.addInitScript(() => {
    Object.assign(crypto, { getRandomValues: (/** @type {Uint8Array} */ bytes) => bytes.fill(0) });
  });
  return profile;
}
