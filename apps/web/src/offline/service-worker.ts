// Caches the page and its files, so that solo play works offline.
declare const self: ServiceWorkerGlobalScope;
/** The build puts this before the code. */
declare const RELEASE: { id: string; files: string[] };

const { scope } = self.registration;
const cacheName = `${scope} ${RELEASE.id}`;

/** The cached page is shown after this long. A proxy would wait a minute for a frozen server. */
const PAGE_TIMEOUT_MILLIS = 5000;
/** The rest of a group is fetched after this long, so that the board's own tiles load first. */
const GROUP_DELAY_MILLIS = 5000;
/** These need the server's own answer, or the proxy's. For an embed, the cached page's headers would forbid its frame. */
const NOT_PAGES = /^(api\/|embed\/|previews\/|healthz|readyz|metrics)/;

/** Most players never see most tile sets, so a set is cached only once a board has used it. */
const TILE_SET = /^assets\/(food|travel|toys|mahjong|symbols)-(?=.*\.webp$)/;
/** The same goes for Slide's pictures, except the smallest, which is the offline fallback for the others. */
const PICTURE = /^assets\/(farm|jungle|reef|town|winter)-(?!small)/;
/** Only an old browser uses these. */
const POLYFILLS = /^assets\/old-/;
const FALLBACK_PICTURE = RELEASE.files.find((file) => /^assets\/space-(?!small)/.test(file))!;

const pendingGroups = new Set<string>();

/** The name prefix of this file's group, if the file is cached only on use. */
function groupOf(file: string): string | undefined {
  return TILE_SET.exec(file)?.[0] ?? PICTURE.exec(file)?.[0] ?? POLYFILLS.exec(file)?.[0];
}

async function cacheFiles(files: string[]): Promise<void> {
  await (await caches.open(cacheName)).addAll(files);
}

async function cacheGroup(group: string): Promise<void> {
  if (pendingGroups.has(group)) return;
  pendingGroups.add(group);
  await new Promise((resolve) => setTimeout(resolve, GROUP_DELAY_MILLIS));
  await cacheFiles(RELEASE.files.filter((file) => groupOf(file) === group))
    .catch(console.warn)
    .finally(() => pendingGroups.delete(group));
}

/** Runs once no tab uses the previous release, so its cache can be deleted. */
async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function fromCache(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true });
}

async function assetFor(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const cached = await fromCache(request.url);
  if (cached) return cached;

  const file = request.url.slice(scope.length);
  const fresh = await fetch(request).catch(() => Response.error());
  const group = groupOf(file);
  if (fresh.ok && group) event.waitUntil(cacheGroup(group));
  return (!fresh.ok && PICTURE.test(file) && (await fromCache(scope + FALLBACK_PICTURE))) || fresh;
}

/** Network first, so that a new release shows at once. A 5xx is a proxy whose server is down, so it gets the cache. */
async function pageFor(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const isServed = await Promise.race([
    fresh.then(
      ({ status }) => status < 500,
      () => false,
    ),
    new Promise<false>((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MILLIS, false)),
  ]);
  return isServed ? fresh : ((await fromCache("./")) ?? fresh);
}

self.addEventListener("install", (event) =>
  event.waitUntil(cacheFiles(["./", ...RELEASE.files.filter((file) => !groupOf(file))])),
);
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.startsWith(`${scope}assets/`)) event.respondWith(assetFor(event));
  else if (request.mode === "navigate" && !NOT_PAGES.test(request.url.slice(scope.length)))
    event.respondWith(pageFor(request));
});
