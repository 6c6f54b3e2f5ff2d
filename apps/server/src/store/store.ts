import type { Database } from "../database/tables.ts";
import type * as modules from "./modules.ts";

type Modules = typeof modules;

type Methods<Module> = {
  [
    Name in keyof Module as Module[Name] extends (db: Database, ...args: never) => Promise<unknown> ? Name : never
  ]: Module[Name] extends (db: Database, ...args: infer Args) => infer Result ? (...args: Args) => Result : never;
};

/**
 * The only way to the database. The query `readMe(db, id)` in `players/queries.ts` is called as
 * `store.players.readMe(id)`. One call is one transaction. It may run in another thread, so its arguments and its
 * result must survive `structuredClone`, which makes a Buffer a plain Uint8Array.
 */
export type Store = { [Module in keyof Modules]: Methods<Modules[Module]> };

export interface Call {
  module: string;
  name: string;
  args: unknown[];
}

/** A store that hands every call to `run`. */
export function createStore(run: (call: Call) => Promise<unknown>): Store {
  const methodsOf = (module: string): object =>
    new Proxy(
      {},
      {
        get:
          (_, name: string) =>
          (...args: unknown[]) =>
            run({ module, name, args }),
      },
    );
  // With a `then`, the store would be taken for a promise.
  return new Proxy({} as Store, { get: (_, module: string) => (module === "then" ? undefined : methodsOf(module)) });
}
