import { isDeepStrictEqual } from "node:util";
import type { Millis } from "@tilerace/engine";
import { Alarm, type Clock, type SiteSettings } from "@tilerace/protocol";
import type { Logger } from "pino";
import { DEFAULT_SITE_SETTINGS } from "../settings.ts";
import type { Store } from "../store/store.ts";

export const SETTINGS_CHECK_INTERVAL: Millis = 500;

interface LiveSettingsParts {
  store: Store;
  clock: Clock;
  log: Logger;
}

type Listener = (before: SiteSettings) => void;

/**
 * The settings that the operator can change, as they stand. The environment wins over the database, and that over the
 * defaults. Each process reads the database, and while that is down, the last values stay in force.
 */
export class LiveSettings {
  current: SiteSettings;
  /** A stamp that changes with the logo. Undefined if there is none. */
  logo: string | undefined;
  /** The one before the operator last changed it. Empty if there was none. */
  formerAccessCode = "";
  readonly fixed: Partial<SiteSettings>;

  readonly #parts: LiveSettingsParts;
  readonly #next: Alarm;
  readonly #listeners: Listener[] = [];
  #reading: Promise<unknown> = Promise.resolve();
  #isStopped = false;

  constructor(fixed: Partial<SiteSettings>, parts: LiveSettingsParts) {
    this.fixed = fixed;
    this.current = { ...DEFAULT_SITE_SETTINGS, ...fixed };
    this.#parts = parts;
    this.#next = new Alarm(parts.clock);
  }

  /** Whether strangers are kept out, so that nothing may be previewed or kept in a shared cache. */
  get isPrivate(): boolean {
    return this.current.accessCode !== "" || this.current.requireSignIn.includes("site");
  }

  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Reads them now, and from then on by itself. It rejects if they cannot be read. */
  check(): Promise<void> {
    const read = this.#reading.then(() => (this.#isStopped ? undefined : this.#read()));
    this.#reading = read
      .catch((error: unknown) => this.#parts.log.debug({ err: error }, "The site's settings could not be read"))
      .then(() => this.#isStopped || this.#next.set(SETTINGS_CHECK_INTERVAL, () => void this.check()));
    return read;
  }

  stop(): void {
    this.#isStopped = true;
    this.#next.clear();
  }

  async #read(): Promise<void> {
    const { logo, formerAccessCode = "", ...stored } = await this.#parts.store.site.readSiteSettings();
    const before = this.current;
    this.current = { ...DEFAULT_SITE_SETTINGS, ...stored, ...this.fixed };
    this.logo = logo || undefined;
    this.formerAccessCode = formerAccessCode;
    if (!isDeepStrictEqual(before, this.current)) for (const listener of this.#listeners) listener(before);
  }
}

/** Whether someone who was let in under the old settings may be shut out by the new. */
export function isStricter(before: SiteSettings, { accessCode, requireSignIn }: SiteSettings): boolean {
  const isNewlyForMembers = requireSignIn.includes("site") && !before.requireSignIn.includes("site");
  return isNewlyForMembers || (accessCode !== "" && accessCode !== before.accessCode);
}
