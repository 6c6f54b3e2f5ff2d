import type { Tables } from "../database/tables.ts";

type Credential = Tables["credentials"];

/**
 * The other credentials that whoever holds `device` could have: the personal link that it signed in with, which is in
 * its history, what it made, the devices that signed in with those, and so on. It leaves out the caller's own token, and
 * the passkey or account with which the caller proved to be the owner. The hashes in `kept` are left out too.
 */
export function exposedBy(device: Credential, all: Credential[], callerKey: string, kept: string[] = []): Credential[] {
  const byHash = new Map<string | null | undefined, Credential>(all.map((each) => [each.hash, each]));
  const callersProof = byHash.get(byHash.get(callerKey)?.data);
  const safe = new Set([callerKey, ...kept, callersProof?.kind === "recovery" ? undefined : callersProof?.hash]);
  const exposed = new Set<string | null>([device.hash]);

  function isExposed({ hash, kind, data, madeBy, createdAt }: Credential): boolean {
    if (safe.has(hash) || kind === "card") return false;
    if (kind === "recovery" && hash === device.data) return true;
    if (kind === "token") {
      if (data === null) return false;
      if (byHash.has(data)) return exposed.has(data);
      if (data === device.data) return true;
    }
    // If its maker is unknown or has gone, only its age can clear it.
    return byHash.has(madeBy) ? exposed.has(madeBy) : (createdAt ?? Infinity) >= (device.createdAt ?? 0);
  }

  for (let found = [device]; found.length > 0;) {
    found = all.filter((each) => !exposed.has(each.hash) && isExposed(each));
    for (const { hash } of found) exposed.add(hash);
  }
  return all.filter((each) => each !== device && exposed.has(each.hash));
}
