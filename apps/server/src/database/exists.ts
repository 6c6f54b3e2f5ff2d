import type { SelectQueryBuilder } from "kysely";

export async function exists<Tables, From extends keyof Tables>(
  query: SelectQueryBuilder<Tables, From, object>,
): Promise<boolean> {
  return (
    (
      await query
        .select((eb) => eb.lit(1).as("one"))
        .limit(1)
        .execute()
    ).length > 0
  );
}
