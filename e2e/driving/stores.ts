import { Api } from "@tilerace/client";
import { MARKER } from "../../apps/server/src/testing/markers.ts";
import { direct } from "./chromium.ts";

/** Runs in the page: all that it has stored, whatever the keys and the databases are. */
async function readStores() {
  const answerTo = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const stores = {};
  for (const name of ["localStorage", "sessionStorage"])
    for (const [key, value] of Object.entries(window[name])) stores[`${name} ${key}`] = value;
  for (const { name } of await indexedDB.databases()) {
    const db = await answerTo(indexedDB.open(name));
    for (const store of db.objectStoreNames)
      stores[`${name} ${store}`] = JSON.stringify(await answerTo(db.transaction(store).objectStore(store).getAll()));
    db.close();
  }
  for (const name of (await window.caches?.keys()) ?? []) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) stores[request.url] = await (await cache.match(request)).text();
  }
  return stores;
}

/** The names of the stores and cookies that hold the marker, a photo or this token. */
export async function storesOf(page, token) {
  const stores = await page.evaluate(readStores);
  for (const { name, value } of await page.context().cookies())
    stores[name.replace(/-[\w-]{6}$/, "")] = Buffer.from(value, "base64url").toString();
  const holds = (text) => [MARKER, "data:image/jpeg", token].some((trace) => text.includes(trace));
  return Object.keys(stores)
    .filter((name) => holds(stores[name]))
    .toSorted();
}

export const tokenOf = (page) => page.evaluate(() => JSON.parse(localStorage["tilerace.guest"]).token);

/** The API as this page's guest. */
export async function apiOf(page, site) {
  return new Api(direct(site), await tokenOf(page));
}

/** As a school's computer is at each sign-out: every site's cookies go, and all that this one has stored. */
export async function wipe(page, site) {
  await page.goto(`${site}healthz`);
  await page.evaluate(() => sessionStorage.clear());
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.clearDataForOrigin", { origin: new URL(site).origin, storageTypes: "all" });
  await page.context().clearCookies();
}
