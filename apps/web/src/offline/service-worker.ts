// Keeps the page and its files, so that solo play works offline.
declare const self: ServiceWorkerGlobalScope;
/** The build puts this before the code. */
declare const RELEASE: { id: string; files: string[] };

const { scope } = self.registration;
const cacheName = `${scope} ${RELEASE.id}`;

/** A proxy waits a minute for a frozen server, and a player does not. */
const PAGE_WAIT_MILLIS = 5000;
/** An operator who opens one of these wants the server's own answer, or the proxy's. */
const NOT_PAGES = /^(api\/|healthz|readyz|metrics)/;

/** Most players never meet most tile sets, so these are kept once they have been used. */
const ON_USE = /^assets\/(food|travel|toys|mahjong|symbols)-/;

async function keep(): Promise<void> {
  await (await caches.open(cacheName)).addAll(["./", ...RELEASE.files.filter((file) => !ON_USE.test(file))]);
}

/** This runs once no tab uses the release before, so its files can go. */
async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function kept(address: string): Promise<Response | undefined> {
  return caches.match(address, { cacheName, ignoreVary: true });
}

async function assetFor(request: Request): Promise<Response> {
  const known = await kept(request.url);
  if (known) return known;
  const fresh = await fetch(request);
  if (fresh.ok && ON_USE.test(request.url.slice(scope.length))) {
    // A full disk is no reason to go without the file.
    await (await caches.open(cacheName)).put(request.url, fresh.clone()).catch(console.warn);
  }
  return fresh;
}

/** From the network when it can, so that a new release is never held back. A proxy whose server is down answers 5xx. */
async function pageFor(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const isServed = await Promise.race([
    fresh.then(
      ({ status }) => status < 500,
      () => false,
    ),
    new Promise<false>((resolve) => setTimeout(resolve, PAGE_WAIT_MILLIS, false)),
  ]);
  return isServed ? fresh : ((await kept("./")) ?? fresh);
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.startsWith(`${scope}assets/`)) event.respondWith(assetFor(request));
  else if (request.mode === "navigate" && !NOT_PAGES.test(request.url.slice(scope.length)))
    event.respondWith(pageFor(request));
});
