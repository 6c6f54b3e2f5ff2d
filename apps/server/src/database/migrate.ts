import { sql, type Kysely } from "kysely";
import { DEFAULT_MIGRATION_TABLE, Migrator } from "kysely/migration";
import { StartError } from "../start-error.ts";
import { MIGRATIONS } from "./migrations/index.ts";
import type { Database } from "./tables.ts";
import { isPostgres } from "./transactions.ts";

/** The database has tables that this release did not make. */
export class UnknownTables extends StartError {
  readonly isNewer: boolean;

  constructor(migration: string, isNewer: boolean) {
    const whose = isNewer ? "is from a newer release of Tilerace" : "belongs to another program";
    const advice = isNewer ? "Upgrade Tilerace, or set" : "Set";
    super(
      `The database ${whose} (it has had the migration "${migration}"), and has been left untouched. ` +
        `${advice} DATA_DIR or DATABASE_URL to another database.`,
    );
    this.isNewer = isNewer;
  }
}

/** How many of this release's migrations the database has had. It throws UnknownTables if it has had any other. */
export async function countMigrations(db: Database): Promise<number> {
  const schema = await schemaOf(db);
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === DEFAULT_MIGRATION_TABLE && table.schema === schema)) return 0;

  const table = schema ? sql.id(schema, DEFAULT_MIGRATION_TABLE) : sql.id(DEFAULT_MIGRATION_TABLE);
  const { rows } = await sql<{ name: string }>`select name from ${table}`.execute(db.withoutPlugins());
  const unknown = rows.filter(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown[0]) throw new UnknownTables(unknown[0].name, unknown.length < rows.length);
  return rows.length;
}

/** Applies the first `count` migrations, or all of them. */
export async function migrate(db: Database, count?: number): Promise<void> {
  const bytes = isPostgres(db) ? "bytea" : "blob";
  const migrations = Object.entries(MIGRATIONS)
    .slice(0, count)
    .map(([name, step]) => [name, { up: (on: Kysely<unknown>) => step(on, bytes) }]);
  const provider = { getMigrations: async () => Object.fromEntries(migrations) };
  const migrator = new Migrator({ db, provider, migrationTableSchema: await schemaOf(db) });

  // Kysely does not know that SQLite can roll back a schema change, so a crash would leave a migration half done.
  if (!isPostgres(db)) await sql`begin immediate`.execute(db);
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
  if (!isPostgres(db)) await sql`commit`.execute(db);
}

/** Where PostgreSQL has Tilerace's tables, or would make them. Other schemas are other programs'. */
async function schemaOf(db: Database): Promise<string | undefined> {
  if (!isPostgres(db)) return undefined;
  const { rows } = await sql<{ name: string | null }>`
    select coalesce(
      (select nspname from pg_class join pg_namespace n on n.oid = relnamespace where pg_class.oid = to_regclass('best_times')),
      current_schema()) as name`.execute(db);
  return rows[0]!.name ?? undefined;
}
