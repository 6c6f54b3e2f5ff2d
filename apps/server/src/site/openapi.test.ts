import { readFileSync } from "node:fs";
import SwaggerParser from "@apidevtools/swagger-parser";
import { API } from "@tilerace/protocol";
import { Ajv2020 } from "ajv/dist/2020.js";
import { nanoid } from "nanoid";
import { expect, test } from "vitest";
import { openSite, pairUp } from "../testing/live-site.ts";

const ajv = new Ajv2020({ validateFormats: false, allowUnionTypes: true });

/** The server's document, once it has passed the validator, with its references resolved. */
async function documentOf({ site }, headers = {}) {
  return SwaggerParser.validate(await (await fetch(`${site}api/openapi.json`, { headers })).json());
}

function operationsOf({ paths }) {
  return Object.fromEntries(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path.slice(1).replaceAll(/\{(\w+)}/g, ":$1")}`,
        operation,
      ]),
    ),
  );
}

const schemaOf = ({ content }) => content["application/json"].schema;

test("the document is valid OpenAPI, has every route, and finds the API under a base path", async () => {
  const site = await openSite({ BASE_PATH: "/game" });
  const document = await documentOf(site);
  const operations = operationsOf(document);

  expect(Object.keys(operations).toSorted()).toEqual(Object.values(API).flatMap(Object.keys).toSorted());
  expect(new Set(Object.values(operations).map((each) => each.operationId)).size).toBe(Object.keys(operations).length);
  expect(new URL(document.servers[0].url, `${site.site}api/openapi.json`).href).toBe(`${site.site}api`);
  expect(Object.keys(document.components.schemas)).toEqual(expect.arrayContaining(["Me", "Control", "AdminAction"]));
  // The validator does not look inside schemas, and Ajv refuses one that has an unknown keyword.
  for (const schema of Object.values(document.components.schemas)) ajv.compile(schema);
});

test("an operation has its parameters, body, reply and credentials", async () => {
  const operations = operationsOf(await documentOf(await openSite()));

  expect(operations["PUT decks/:id"]).toMatchObject({
    security: [{ token: [] }],
    parameters: [
      { name: "id", in: "path", required: true },
      { name: "revision", in: "query" },
    ],
    requestBody: { required: true },
    responses: { 404: { description: expect.stringContaining("no-such-deck") } },
  });
  expect(operations["GET players/:id"].security).toEqual([{ token: [] }, {}]);
  expect(operations["GET admin/audit"].security).toEqual([{ token: [] }, { operator: [] }]);
  expect(operations["GET pictures/:id"].responses[200].content).toEqual({ "image/webp": {} });

  const isRoomRequest = ajv.compile(schemaOf(operations["POST rooms"].requestBody));
  expect(isRoomRequest({ settings: { game: "slide", board: { width: 3, height: 3 } }, bot: "keen" })).toBe(true);
  expect(isRoomRequest({ settings: { game: "chess" } })).toBe(false);
});

test("real replies and refusals fit the document", async () => {
  const site = await openSite();
  const operations = operationsOf(await documentOf(site));
  const token = nanoid();
  const { players } = await pairUp(site, [site.guest(token), site.guest()]);
  const race = (await site.finish(players)).card.id;

  async function call(name, { path = name.split(" ")[1], body, as = token } = {}) {
    const response = await fetch(`${site.site}api/${path}`, {
      method: name.split(" ")[0],
      headers: { authorization: `Bearer ${as}`, "content-type": "application/json" },
      ...(body && { body: Buffer.isBuffer(body) ? body : JSON.stringify(body) }),
    });
    const reply = await response.json();
    const documented = operations[name].responses[response.status];
    expect(documented, `${name} gave ${response.status}`).toBeDefined();
    if (!response.ok) expect(documented.description).toContain(reply.reason);
    const fits = ajv.compile(schemaOf(documented));
    expect(fits(reply) ? [] : fits.errors, name).toEqual([]);
    return reply;
  }

  const { id } = await call("GET me");
  const list = readFileSync(new URL("../../../../docs/teaching/sample.csv", import.meta.url));
  await call("POST decks/preview", { body: list });
  const deck = await call("POST decks", { body: list });
  const { code } = await call("POST tournaments", { body: { format: "knockout" } });
  await call("POST tournaments/:code/join", { path: `tournaments/${code}/join`, body: { name: "Ann" } });
  await call("GET tournaments/:code", { path: `tournaments/${code}?live` });
  await call("GET replays/:id", { path: `replays/${race}` });
  await call("GET players/:id", { path: `players/${id}` });
  await call("GET players/:id/races", { path: `players/${id}/races` });
  await call("GET leaderboards/:game", { path: "leaderboards/link" });
  await call("GET daily/:game", { path: "daily/slide" });
  for (const path of ["site", "watch", "decks", "contests", "me/data", "me/solo-history"]) await call(`GET ${path}`);

  const refusals = [
    await call("GET me", { as: "short" }),
    await call("POST rooms", { body: { bot: "nobody" } }),
    await call("GET decks/:id/editable", { path: `decks/${deck.id}/editable`, as: nanoid() }),
    await call("GET admin/status"),
  ];
  expect(refusals.map(({ reason }) => reason)).toEqual(["bad-token", "malformed", "not-your-deck", "bad-secret"]);
});

test("on a private server, it names the cookie that the access code earns, and needs it too", async () => {
  const site = await openSite({ ACCESS_CODE: "blue giraffe 42" });
  expect((await fetch(`${site.site}api/openapi.json`)).status).toBe(403);

  const { headers } = await fetch(`${site.site}api/access`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ code: "blue giraffe 42" }),
  });
  const [cookie] = headers.get("set-cookie").split(";");
  const document = await documentOf(site, { cookie });

  expect(cookie.split("=")[0]).toBe(document.components.securitySchemes.accessCode.name);
  expect(operationsOf(document)["GET me"].security).toEqual([{ accessCode: [], token: [] }]);
  expect(operationsOf(document)["GET site"].security).toEqual([{}]);
});
