import type { Compilable, CompiledQuery, QueryResult } from "kysely";
import type { Database } from "./tables.ts";
import { isPostgres } from "./transactions.ts";

/** Stands for one of a query's arguments while the query is built. */
class Placeholder {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/**
 * Compiles a query once for each dialect. Kysely takes longer to build a small query than SQLite takes to run it, so
 * this saves about 40% of the CPU time of saving a race. `build` gets placeholders: it may pass each one on by name,
 * but must not inspect or spread them.
 */
export function prepared<Arguments extends object, Row>(
  build: (db: Database, placeholders: Arguments) => Compilable<Row>,
): (db: Database, values: Arguments) => Promise<QueryResult<Row>> {
  const placeholders = new Proxy({}, { get: (_, name: string) => new Placeholder(name) }) as Arguments;
  const built: { postgres?: CompiledQuery<Row>; sqlite?: CompiledQuery<Row> } = {};

  return (db, values) => {
    const query = (built[isPostgres(db) ? "postgres" : "sqlite"] ??= build(db, placeholders).compile());
    const parameters = query.parameters.map((each) =>
      each instanceof Placeholder ? values[each.name as keyof Arguments] : each,
    );
    return db.executeQuery({ ...query, parameters });
  };
}

/** The named arguments, as the row that a prepared query inserts. */
export function columns<Row, Name extends keyof Row>(placeholders: Row, names: Name[]): Pick<Row, Name> {
  return Object.fromEntries(names.map((name) => [name, placeholders[name]])) as Pick<Row, Name>;
}
