// Keeps the app on the device. The build puts VERSION, and FILES with their hashes, before this.
//
// Each version has a cache, and the oldest one answers. So a new version is stored beside the old
// one unseen, and takes over in the instant in which the old cache is deleted. `skipWaiting` would
// not do: Chromium may put it off for minutes, into the middle of a game.

const { scope } = self.registration;
const PREFIX = `schluempfe:${new URL(scope).pathname}:`;
const OWN = PREFIX + VERSION;
const WHOLE = `${scope}whole`;

self.addEventListener("install", (event) => event.waitUntil(store()));
// No tab uses an earlier version any more.
self.addEventListener("activate", (event) => event.waitUntil(switchTo(OWN).then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
});
self.addEventListener("message", (event) => {
  const work = event.data === "update" ? updateIfAlone() : mend();
  event.waitUntil(work.catch(() => false).then((done) => event.ports[0].postMessage(done)));
});

async function answer(request) {
  // Chats add parameters to a link, and some hosts take the ending off a page's name.
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await stored(address)) ?? (await stored(`${address}.html`)) ?? fetch(request);
}

function stored(address) {
  return caches.match(address, { ignoreVary: true });
}

/** Goes on where an earlier try broke off, and fetches only what no version has yet. */
async function store() {
  const cache = await caches.open(OWN);
  for (const [name, integrity] of Object.entries(FILES)) {
    const address = scope + name;
    if (await cache.match(address, { ignoreVary: true })) continue;
    const hashed = name.includes("/");
    const known = hashed && (await stored(address));
    const response = known || (await fetch(address, { integrity, cache: hashed ? "default" : "no-cache" }));
    // A copy, because a browser refuses a redirected response as a page.
    await cache.put(address, new Response(response.body, response));
  }
  await cache.put(WHOLE, new Response());
  const [inUse] = await wholeVersions();
  await drop((await versions()).filter((name) => name !== OWN && name !== inUse));
}

/** In any other tab, a game may be going on. */
async function updateIfAlone() {
  const [, next] = await wholeVersions();
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (!next || tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return false;
  await switchTo(next);
  return true;
}

/** Another site under the same host name may have cleared all caches. */
async function mend() {
  if (!(await wholeVersions()).length) await store();
  return true;
}

async function switchTo(version) {
  const all = await versions();
  await drop(all.slice(0, Math.max(0, all.indexOf(version))));
}

/** The oldest first. */
async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function wholeVersions() {
  const all = await versions();
  const marks = await Promise.all(all.map((cacheName) => caches.match(WHOLE, { cacheName })));
  return all.filter((_, index) => marks[index]);
}

function drop(names) {
  return Promise.all(names.map((name) => caches.delete(name)));
}
