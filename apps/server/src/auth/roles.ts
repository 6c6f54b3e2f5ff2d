import type { Millis } from "@tilerace/engine";
import QuickLRU from "quick-lru";
import type { BaseServices } from "../http/services.ts";
import type { KeyHolder, Roles } from "../players/queries.ts";

/** A viewer asks for a piece every second, and must not cost a look-up each time. */
export const ROLES_MAX_AGE: Millis = 5000;

/** A pupil or a teacher. Once their browser is signed out, they have no `id`. */
interface ClassMember {
  id?: string;
  pupil?: { publicName: string };
}

/** Remembers which browsers are members', operators', teachers' or pupils', so that their roles hold while the database is down. */
export class RoleCache {
  readonly #services: BaseServices;
  /** Only members are kept, so that made-up tokens cannot push them out. */
  readonly #known = new QuickLRU<string, { roles: Roles; at: Millis }>({ maxSize: 20_000 });
  readonly #inClasses = new QuickLRU<string, ClassMember>({ maxSize: 20_000 });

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
  classMemberOf(key: string, holder: KeyHolder | undefined): ClassMember | undefined {
    const { id, name = "", isPupil, isTeacher } = holder?.player ?? {};
    if (isPupil || isTeacher) this.#inClasses.set(key, { id, pupil: isPupil ? { publicName: name } : undefined });
    else if (holder) this.#inClasses.delete(key);
    return this.#inClasses.get(key);
  }

  forget(key: string): void {
    this.#known.delete(key);
    delete this.#inClasses.get(key)?.id;
  }
}
