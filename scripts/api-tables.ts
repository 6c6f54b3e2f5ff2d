import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "oxfmt";
import * as protocol from "../packages/protocol/src/index.ts";
import { API, ROOM_SETTINGS, type Access, type Route } from "../packages/protocol/src/index.ts";
import { ROOT } from "./run.ts";

export const API_PAGE = join(ROOT, "docs/developing/api.md");

/** An exported type with more fields than this is shown by its name alone. */
const MAX_FIELDS = 8;

const CALLERS: Record<Access, string> = {
  anyone: "Anyone",
  "optional-token": "Optional token",
  token: "Token",
  player: "Token",
  operator: "Operator",
};

type Schema = NonNullable<Route["body"]>;

const SCHEMA_NAMES = new Map<unknown, string>(Object.entries(protocol).map(([name, value]) => [value, name]));

export async function writeApiTables(): Promise<void> {
  writeFileSync(API_PAGE, await withApiTables(readFileSync(API_PAGE, "utf8")));
}

/** Replaces the table under each `<!-- generated: NAME -->`. NAME is `settings`, or a feature of the route table. */
export async function withApiTables(page: string): Promise<string> {
  const tables = [
    ["settings", settingsTable()],
    ...Object.entries(API).map(([feature, routes]) => [feature, routeTable(routes)]),
  ];
  for (const [name, table] of tables) {
    const marker = `<!-- generated: ${name} -->`;
    // A new feature's routes get a section of their own.
    if (!page.includes(marker)) page = page.replace("### Refusals", `### Routes for ${name}\n\n${marker}\n\n$&`);
    page = page.replace(new RegExp(`${marker}\n+(\\|.*\n)*`), () => `${marker}\n\n${table}\n\n`);
  }
  return (await format(API_PAGE, page)).code;
}

function settingsTable(): string {
  const rows = Object.entries(ROOM_SETTINGS).map(([name, setting]) => [
    `\`${name}\``,
    typeof setting.default === "object" ? "Classic" : `\`${JSON.stringify(setting.default ?? false)}\``,
    setting.description,
  ]);
  return markdownTable(["Setting", "Default", "Meaning"], rows);
}

function routeTable(routes: Record<string, Route>): string {
  const rows = Object.entries(routes).map(([name, route]) => {
    const { access, ownerOnly, query, upload, body = upload?.schema, reply, summary } = route;
    return [
      `\`${name}${query ? `?${Object.keys(query.shape).join("&")}` : ""}\``,
      `${ownerOnly ? "Owner" : CALLERS[access]}${route.notForPupils ? ", not a pupil" : ""}`,
      body ? describe(body) : upload ? "A file's bytes" : "",
      "mediaTypes" in reply
        ? Object.keys(reply.mediaTypes)
            .map((type) => `\`.${type}\``)
            .join(" or ")
        : describe(reply),
      route.despite?.includes("access-code") ? `${summary} Needs no access code.` : summary,
    ];
  });
  return markdownTable(["Route", "Caller", "Body", "Reply", "Meaning"], rows);
}

/** A schema's exported name, its fields, or both. */
function describe(schema: Schema): string {
  const name = SCHEMA_NAMES.get(schema)?.replace(/Schema$/, "");
  const { shape, element, options } = schema.def as {
    shape?: Record<string, Schema>;
    element?: Schema;
    options?: Schema[];
  };
  if (element) return `A list of ${describe(element)}`;
  if (!shape) return name ? `\`${name}\`` : (options?.map(describe).join(" or ") ?? "An object");

  const fields = Object.entries(shape).map(([field, { def }]) => (def.type === "optional" ? `${field}?` : field));
  if (name && fields.length > MAX_FIELDS) return `\`${name}\``;
  return `${name ? `\`${name}\`: ` : ""}\`${fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}"}\``;
}

function markdownTable(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
