// Keeps the page and its files, so that solo play works offline.
declare const self: ServiceWorkerGlobalScope;
/** The build puts this before the code. */
declare const RELEASE: { id: string; files: string[] };

const { scope } = self.registration;
const cacheName = `${scope} ${RELEASE.id}`;

async function keep(): Promise<void> {
  await (await caches.open(cacheName)).addAll(["./", ...RELEASE.files]);
}

/** This runs once no tab uses the release before, so its files can go. */
async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function keptOr(address: string, request: Request): Promise<Response> {
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  // The page comes from the network when it can, so that a new release is never held back.
  if (request.mode === "navigate") event.respondWith(fetch(request).catch(() => keptOr("./", request)));
  else if (request.url.startsWith(`${scope}assets/`)) event.respondWith(keptOr(request.url, request));
});
