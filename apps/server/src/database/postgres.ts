import type { Millis } from "@tilerace/engine";
import { PostgresDialect, sql, type Dialect } from "kysely";
import type { Database } from "./tables.ts";

const CONNECT_TIMEOUT: Millis = 2000;
const QUERY_TIMEOUT: Millis = 30_000;
/** SQL_ASCII keeps whatever bytes it is given. */
const UNICODE_ENCODINGS = ["UTF8", "SQL_ASCII"];

export async function requireUnicode(db: Database): Promise<void> {
  const { rows } = await sql<{ serverEncoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]!.serverEncoding;
  if (UNICODE_ENCODINGS.includes(encoding)) return;
  throw new Error(
    `its encoding is ${encoding}, which cannot hold every name. Make one with "createdb --encoding UTF8 ` +
      '--template template0", and move any data there with "tilerace backup" and "tilerace restore".',
  );
}

export async function postgresDialect(connectionString: string): Promise<Dialect> {
  const { Pool, TypeOverrides, types } = await import("pg");
  const numbers = new TypeOverrides();
  numbers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString,
    types: numbers,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    query_timeout: QUERY_TIMEOUT,
    keepAlive: true,
  });
  // The pool replaces a lost connection, and a query on it fails by itself. Without a listener, the event ends the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  (await pool.connect()).release();
  return new PostgresDialect({ pool });
}
