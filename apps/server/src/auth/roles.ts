import type { Millis } from "@tilerace/engine";
import QuickLRU from "quick-lru";
import type { BaseServices } from "../http/services.ts";
import type { KeyHolder, Roles } from "../players/queries.ts";

/** A viewer asks for a piece every second, and must not cost a look-up each time. */
export const ROLES_MAX_AGE: Millis = 5000;

/** Remembers which browsers are members', operators' or pupils', so that their roles hold while the database is down. */
export class RoleCache {
  readonly #services: BaseServices;
  /** Only members are kept, so that made-up tokens cannot push them out. */
  readonly #known = new QuickLRU<string, { roles: Roles; at: Millis }>({ maxSize: 20_000 });
  readonly #pupils = new QuickLRU<string, { publicName: string }>({ maxSize: 20_000 });

  constructor(services: BaseServices) {
    this.#services = services;
  }

  /** `isStale` says that the database did not answer, and the roles are the last that it gave. */
  async read(key: string, maxAge: Millis): Promise<Roles & { isStale?: true }> {
    const { store, clock, calendar, unlessSlow } = this.#services;
    const known = this.#known.get(key);
    if (known && clock.now() - known.at < maxAge) return known.roles;

    const roles = await unlessSlow(store.players.readRoles(key, calendar.now()));
    if (!roles) return { isMember: false, ...known?.roles, isStale: true };
    if (roles.isMember) this.#known.set(key, { roles, at: clock.now() });
    else this.forget(key);
    return roles;
  }

  /** `holder` is undefined if the database did not answer. */
  pupilOf(key: string, holder: KeyHolder | undefined): { publicName: string } | undefined {
    if (holder?.player?.isPupil) this.#pupils.set(key, { publicName: holder.player.name });
    else if (holder) this.#pupils.delete(key);
    return this.#pupils.get(key);
  }

  forget(key: string): void {
    this.#known.delete(key);
  }
}
