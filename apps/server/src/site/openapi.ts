import { GAMES } from "@tilerace/engine";
import * as protocol from "@tilerace/protocol";
import {
  API,
  ROOM_SETTINGS,
  SPREADSHEET_FORMATS,
  type PathParams,
  type RequestRefusal,
  type Route,
} from "@tilerace/protocol";
import * as z from "zod/mini";
import manifest from "../../../../package.json" with { type: "json" };

const PATH_PARAMS: Record<keyof PathParams, object> = {
  id: { type: "string" },
  player: { type: "string", description: "A player's id" },
  code: { type: "string", description: "The code of a room or a tournament" },
  game: { type: "string", enum: GAMES },
  format: { type: "string", enum: SPREADSHEET_FORMATS },
};

const SECURITY_SCHEMES = {
  token: { type: "http", scheme: "bearer", description: "Make one up: 21 to 64 characters from `A-Z a-z 0-9 _ -`." },
  accessCode: { type: "apiKey", in: "cookie", name: "tilerace-access", description: "Set by `POST access`" },
  operator: { type: "apiKey", in: "cookie", name: "tilerace-admin", description: "Set by `POST admin/session`" },
};

/** The OpenAPI 3.1 description of the route table. `isPrivate` says whether this server has an access code. */
export function openApiDocument(isPrivate: boolean): Record<string, unknown> {
  const components = z.registry<{ id: string }>();
  for (const [name, schema] of Object.entries<unknown>(protocol)) {
    const isComponent = schema instanceof z.core.$ZodObject || schema instanceof z.core.$ZodUnion;
    if (isComponent) components.add(schema, { id: name.replace(/Schema$/, "") });
  }

  /** A schema that the protocol does not export is named `id`. It is copied, as several routes may share it. */
  function jsonContent(schema: z.ZodMiniType, id: string): object {
    if (!components.has(schema)) components.add(schema.clone(schema.def), { id });
    return { "application/json": { schema: { $ref: refTo(components.get(schema)?.id ?? id) } } };
  }

  function operationOf(name: string, route: Route): object {
    const { summary, query, upload, body = upload?.schema, reply, status = 200 } = route;
    const id = name.toLowerCase().replaceAll(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase());
    const inPath = Object.entries(PATH_PARAMS).filter(([param]) => name.includes(`:${param}`));
    const inQuery = Object.entries(query ? z.toJSONSchema(query, { io: "input" }).properties! : {});
    const requestContent = body ? jsonContent(body, `${id}Body`) : upload && { [upload.mediaType]: {} };
    const replyContent =
      "mediaTypes" in reply
        ? Object.fromEntries(Object.values(reply.mediaTypes).map((type) => [type, {}]))
        : jsonContent(reply, `${id}Reply`);
    const refusal = jsonContent(protocol.RefusalReply, "RefusalReply");
    const refusals = Object.entries(refusalsOf(name, route, isPrivate))
      .map(([code, reasons]) => [code, reasons.filter(Boolean).join(", ")] as const)
      .filter(([, reasons]) => reasons !== "")
      .map(([code, reasons]) => [code, { description: `Reasons include: ${reasons}`, content: refusal }]);
    return {
      operationId: id,
      description: summary,
      security: securityOf(route, isPrivate),
      parameters: [
        ...inPath.map(([param, schema]) => ({ name: param, in: "path", required: true, schema })),
        ...inQuery.map(([param, schema]) => ({ name: param, in: "query", schema })),
      ],
      requestBody: requestContent && { required: !body?.safeParse({}).success, content: requestContent },
      responses: {
        [status]: { description: "Success", content: replyContent },
        ...Object.fromEntries(refusals),
        default: { description: "Any other refusal", content: refusal },
      },
    };
  }

  const paths: Record<string, Record<string, object>> = {};
  for (const [feature, routes] of Object.entries(API)) {
    for (const [name, route] of Object.entries<Route>(routes)) {
      const [method, path] = name.replaceAll(/:(\w+)/g, "{$1}").split(" ") as [string, string];
      (paths[`/${path}`] ??= {})[method.toLowerCase()] = { tags: [feature], ...operationOf(name, route) };
    }
  }

  const { schemas } = z.toJSONSchema(components, { io: "input", unrepresentable: "any", uri: refTo });
  // Zod makes each schema a document of its own, and OpenAPI allows no fragment in an `$id`.
  for (const schema of Object.values(schemas)) Object.assign(schema, { $id: undefined, $schema: undefined });
  for (const [name, { description }] of Object.entries(ROOM_SETTINGS))
    Object.assign(schemas.SettingsChange!.properties![name]!, { description });

  return {
    openapi: "3.1.0",
    info: { title: "Tilerace", version: manifest.version },
    // Relative to this document, so that it holds behind any proxy or base path.
    servers: [{ url: "../api" }],
    paths,
    components: { schemas, securitySchemes: SECURITY_SCHEMES },
  };
}

function refTo(id: string): string {
  return `#/components/schemas/${id}`;
}

/** The alternative sets of credentials, any one of which is enough. */
function securityOf({ access, despite }: Route, isPrivate: boolean): object[] {
  const site = isPrivate && !despite?.includes("access-code") ? { accessCode: [] } : {};
  if (access === "anyone") return [site];
  if (access === "operator")
    return [
      { ...site, token: [] },
      { ...site, operator: [] },
    ];
  return [{ ...site, token: [] }, ...(access === "optional-token" ? [site] : [])];
}

/** The reasons that follow from a route's declaration, by status. Its handler can give others. */
function refusalsOf(
  name: string,
  route: Route,
  isPrivate: boolean,
): Record<number, (RequestRefusal | false | undefined)[]> {
  const { access, despite = [], ownerOnly, query, body, upload } = route;
  const takesToken = access !== "anyone" && access !== "operator";
  const isWrite = !name.startsWith("GET");
  const isHiddenFromOthers = ownerOnly === "not-found" || ownerOnly?.startsWith("no-such");
  return {
    400: [(query || body || upload?.schema) && "malformed"],
    401: [takesToken && "bad-token", access === "operator" && "bad-secret"],
    403: [
      isPrivate && !despite.includes("access-code") && "access-needed",
      access !== "operator" && !despite.includes("sign-in") && "sign-in-needed",
      isWrite && "wrong-origin",
      isWrite && takesToken && !despite.includes("ban") && "banned",
      route.notForPupils && "not-for-pupils",
      !isHiddenFromOthers && ownerOnly,
    ],
    404: [name.includes(":code") && "bad-code", isHiddenFromOthers && ownerOnly],
    410: [takesToken && !despite.includes("deletion") && "player-deleted", takesToken && "signed-out"],
    413: [body && "too-large", upload?.tooLarge],
    429: ["too-fast"],
    503: [!despite.includes("outage") && "database-down"],
  };
}
