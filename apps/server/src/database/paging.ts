import type { Instant } from "@tilerace/protocol";
import { sql, type SelectQueryBuilder, type SqlBool } from "kysely";

export const ROWS_PER_PAGE = 20;

/** A cursor: the last row of the previous page. Unlike an offset, it costs the same at any depth, and new rows do not move it. */
export interface Bookmark {
  at: Instant;
  id: string;
}

export function parseBookmark(text: string): Bookmark | undefined {
  const [, at, id] = /^(\d{1,15})\.([\w-]{1,40})$/.exec(text) ?? [];
  return id ? { at: Number(at), id } : undefined;
}

/** A page of a query's rows, newest first by a column of times and then by one of ids. `next` is a bookmark as text. */
export async function readPage<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  key: [at: keyof Row & string, id: keyof Row & string],
  before?: Bookmark,
): Promise<{ rows: Row[]; next?: string }> {
  const [at, id] = [sql.ref(key[0]), sql.ref(key[1])];
  const older = before ? query.where(sql<SqlBool>`(${at}, ${id}) < (${before.at}, ${before.id})`) : query;
  const found = (await older
    .orderBy(at, "desc")
    .orderBy(id, "desc")
    .limit(ROWS_PER_PAGE + 1)
    .execute()) as Row[];

  const rows = found.slice(0, ROWS_PER_PAGE);
  const last = found.length > ROWS_PER_PAGE ? rows.at(-1) : undefined;
  return { rows, next: last && key.map((column) => last[column]).join(".") };
}
