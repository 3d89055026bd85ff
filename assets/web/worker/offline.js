// A service worker that keeps one whole release, so that the page starts with no network.
// A release's files are in a folder named after their content, so two releases can never be mixed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// scripts/package fills these in.
const release = "@RELEASE@";
const files = "@FILES@".split(" ");

const home = worker.registration.scope;
const cacheName = `${home} ${release}`;
const patienceMs = 3000;

/** If anything is missing it fails, and the worker before it stays. */
async function keepRelease() {
  const page = await fetch(home, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(release)) {
    throw new Error("the server has another release by now");
  }
  const cache = await caches.open(cacheName);
  await cache.addAll(files);
  await cache.put(home, page);
  await worker.skipWaiting();
}

/** The release before this one stays too, since a tab may still be running it. */
async function forgetOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${home} `) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The server's page comes first, so that friends meet with the same release. @param {Request} request */
async function newestPage(request) {
  const fetched = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, patienceMs));
  const answer = await Promise.race([fetched.catch(() => undefined), late]);
  if (answer instanceof Response && answer.status < 500) {
    return answer;
  }
  return (await caches.match(home, { cacheName })) ?? fetched;
}

/** The whole fonts are large and seldom needed, so they are kept only once they have been. @param {Request} request */
async function releaseFile(request) {
  const kept = await caches.match(request, { ignoreVary: true });
  const response = kept ?? (await fetch(request));
  if (!kept && response.ok && request.url.startsWith(home + release)) {
    const copy = response.clone();
    caches.open(cacheName).then((cache) => cache.put(request, copy)).catch(console.warn);
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOldReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(home.length);
  if (request.mode === "navigate" && !path.includes("/")) {
    event.respondWith(newestPage(request));
  } else if (request.url.startsWith(home) && /^[0-9a-f]{12}\//.test(path)) {
    event.respondWith(releaseFile(request));
  }
});
