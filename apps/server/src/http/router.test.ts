import { API, PIECES_PER_SNAPSHOT } from "@tilerace/protocol";
import { nanoid } from "nanoid";
import sharp from "sharp";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { openSite, until } from "../testing/live-site.ts";

const ADMIN_SECRET = "correct horse battery";
const ACCESS_CODE = "blue heron";
const WALK_TIMEOUT = 300_000;
const ROUTES = Object.values(API).flatMap((routes) => Object.entries(routes));

const PAIRS = ["one un", "two deux", "three trois"].map((line) => line.split(" "));
const DECK = { name: "Numbers", pairs: PAIRS.map(([a, b]) => ({ a: { text: a }, b: { text: b } })) };
const LIST = new Blob([PAIRS.map((pair) => pair.join("\t")).join("\n")]);
const red = sharp({ create: { width: 60, height: 40, channels: 3, background: "red" } });
const PICTURE = new Blob([await red.png().toBuffer()]);

/** Sends requests with a token and cookies, or without. `call` is for setting up, and must succeed. */
function callerOn(site, token, cookies) {
  function send(name, { body, ...params } = {}, sentCookies = cookies) {
    const [method, path] = name.split(" ");
    const isFile = body instanceof Blob;
    return fetch(`${site.site}api/${path.replaceAll(/:(\w+)/g, (_, param) => params[param])}`, {
      method,
      headers: {
        cookie: sentCookies.join("; "),
        "content-type": isFile ? "application/octet-stream" : "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: isFile ? body : JSON.stringify(body),
    });
  }
  async function call(name, input) {
    const response = await send(name, input);
    const reply = await response.json();
    if (!response.ok) throw new Error(`Setting up, ${name} was refused as ${reply.reason}`);
    return reply;
  }
  const cookieFrom = async (name, body) => (await send(name, { body })).headers.get("set-cookie").split(";")[0];
  return { site: site.site, cookies, send, call, cookieFrom };
}

const newClass = (teacher) => teacher.call("POST classes", { body: { name: "7B", pupils: ["Di"] } });

/** New callers for each route, since a route may delete its caller or sign them out. The owner goes last. */
async function sceneOn(site, cookies) {
  const stranger = callerOn(site, undefined, cookies);
  const session = await stranger.cookieFrom("POST admin/session", { secret: ADMIN_SECRET });
  const secret = callerOn(site, undefined, [...cookies, session]);
  const act = (type, { id }) => secret.call("POST admin/actions", { body: { type, target: id } });
  async function newGuest() {
    const caller = callerOn(site, nanoid(), cookies);
    return { ...caller, id: (await caller.call("PUT me", { body: { name: "Ann" } })).id };
  }
  async function newPlayer() {
    const player = await newGuest();
    if (site.isForMembers) await act("admit", player);
    return player;
  }
  const [other, banned, deleted, signedOut, operator, owner] = await Promise.all(Array.from({ length: 6 }, newPlayer));
  await Promise.all([act("ban", banned), act("appoint", operator), deleted.send("DELETE me?retire")]);
  await Promise.all([signedOut, operator].map(({ call }) => call("POST me/recovery-key")));
  await signedOut.call(
    "DELETE me/credentials/:id",
    (await signedOut.call("GET me/credentials")).find(({ isCurrent }) => isCurrent),
  );
  const newCard = async () => (await newClass(await newPlayer())).pupils[0].code;
  const pupil = callerOn(site, nanoid(), cookies);
  await pupil.call("POST me/card", { body: { code: await newCard() } });
  const strangers = {
    stranger,
    badToken: callerOn(site, "short", cookies),
    ...(site.isForMembers && { guest: await newGuest() }),
  };
  return {
    site,
    newPlayer,
    newCard,
    owner,
    callers: { ...strangers, banned, deleted, signedOut, pupil, other, secret, operator, owner },
  };
}

async function newRoom({ site, owner }) {
  const { code } = await owner.call("POST rooms", { body: { settings: { game: "slide" } } });
  await site.enter(owner, code, "Ann");
  return code;
}

async function newTournament({ owner, callers }) {
  const { code } = await owner.call("POST tournaments", { body: { format: "rounds" } });
  await owner.call("POST tournaments/:code/join", { code, body: { name: "Ann" } });
  await callers.other.call("POST tournaments/:code/join", { code, body: { name: "Bo" } });
  return code;
}

/** A broadcast with a line of chat in it. `:id` is a piece that is published, and a snapshot. */
async function newBroadcast(scene, name) {
  const code = await newRoom(scene);
  const { tape, latest } = await scene.owner.call("GET broadcasts/:code", { code });
  await scene.owner.call("POST broadcasts/:code/chat", { code, body: { tape, name: "Ann", text: "Hello" } });
  return { code, tape, id: `${tape}-${/notes|chat/.test(name) ? 0 : latest - (latest % PIECES_PER_SNAPSHOT)}` };
}

/** Each makes a real thing of the owner's, and gives what stands for it in a path, or all the path's parameters. */
const RESOURCES = {
  "players/:id": async ({ owner, newPlayer }, name) => (name.endsWith("/block") ? await newPlayer() : owner).id,
  async "challenges/:id"({ owner, newPlayer }, name) {
    const body = { player: name.endsWith("/accept") ? owner.id : undefined };
    return (await (await newPlayer()).call("POST challenges", { body })).id;
  },
  "decks/:id": async ({ owner }) => (await owner.call("POST decks/pairs", { body: DECK })).id,
  "site/logo": ({ callers }) => callers.secret.call("PUT admin/logo", { body: PICTURE }).then(() => ""),
  "pictures/:id": async ({ owner }) => (await owner.call("POST decks/picture", { body: PICTURE })).id,
  async "credentials/:id"({ owner }) {
    await owner.call("POST me/recovery-key");
    return (await owner.call("GET me/credentials")).find(({ kind }) => kind === "recovery").id;
  },
  async "classes/:id"({ owner, newPlayer }) {
    const [{ id }, colleague] = [await newClass(owner), await newPlayer()];
    const { key } = await owner.call("POST classes/:id/invitation", { id });
    await colleague.call("POST classes/:id/teachers", { id, body: { key } });
    return { id, player: colleague.id };
  },
  "pupils/:id": async ({ owner }) => (await newClass(owner)).pupils[0].id,
  "rooms/:code": newRoom,
  "tournaments/:code": newTournament,
  "broadcasts/:code": newBroadcast,
  async "contests/:id"(scene) {
    await newTournament(scene);
    return (await until(async () => (await scene.owner.call("GET contests")).contests[0])).id;
  },
  async "matches/:id"(scene) {
    await RESOURCES["replays/:id"](scene);
    const [{ id }] = (await scene.owner.call("GET contests")).contests;
    return (await scene.owner.call("GET contests/:id", { id })).match;
  },
  async "replays/:id"({ site, owner, callers }) {
    const { code } = await owner.call("POST rooms", { body: { settings: { board: { width: 4, height: 4 } } } });
    const players = [await site.enter(owner, code, "Ann"), await site.enter(callers.other, code, "Bo")];
    for (const player of players) player.send({ type: "ready", ready: true });
    await site.start(players);
    await site.finish(players);
    return (await owner.call("GET players/:id/races", { id: owner.id })).races[0].id;
  },
};

const passFrom = (name) => async (scene) =>
  (await scene.newPlayer()).call(name).then(({ pass }) => ({ pass, replace: true }));

let entrants = 0;

/** Bodies with which a route must succeed. Each is made anew for each caller. */
const BODIES = {
  "POST access": () => ({ code: ACCESS_CODE }),
  "PUT me": () => ({ name: "Cy" }),
  "PUT me/avatar": () => ({ avatar: 1 }),
  "PUT me/solo-history": () => ({ after: 0, entries: [] }),
  "PUT me/journey": () => ({ stars: [3, 1] }),
  "POST me/link": passFrom("POST me/device-code"),
  "POST me/recover": passFrom("POST me/recovery-key"),
  "POST sign-in/pass": async (scene) => ({ pass: (await passFrom("POST me/device-code")(scene)).pass }),
  "POST me/card": async ({ newCard }) => ({ code: await newCard() }),
  "PUT me/device": () => ({ isShared: false }),
  "POST invitation": ({ callers }) => callers.secret.call("POST admin/invitations"),
  "PUT admin/settings": () => ({ siteName: "Heron Club" }),
  "PUT admin/logo": () => PICTURE,
  "PUT browser/guest": () => ({ name: "Cy" }),
  "POST daily/:game": () => ({}),
  "POST replays/:id/ghost": () => ({ seat: 0 }),
  "POST challenges": () => ({}),
  "PUT me/availability": () => ({ isOpen: true }),
  "POST rooms": () => ({}),
  "POST rooms/:code/join": () => ({ name: "Cy" }),
  "POST rooms/:code/picture": () => PICTURE,
  "POST tournaments": () => ({ format: "rounds" }),
  "POST tournaments/:code/join": () => ({ name: `Cy ${++entrants}` }),
  "POST tournaments/:code/co-host": async ({ owner }, { code }) => ({
    key: (await owner.call("GET tournaments/:code", { code })).coHostKey,
  }),
  "POST tournaments/:code/control": () => ({ type: "start" }),
  "POST broadcasts/:code/count": (_scene, { tape }) => ({ tape, ticket: 0.5 }),
  "POST broadcasts/:code/chat": (_scene, { tape }) => ({ tape, name: "Cy", text: "Hello" }),
  "POST broadcasts/:code/control": () => ({ type: "steer" }),
  "POST classes/:id/teachers": async ({ owner }, { id }) => ({
    key: (await owner.call("POST classes/:id/invitation", { id })).key,
  }),
  "POST decks": () => LIST,
  "POST decks/preview": () => LIST,
  "POST decks/pairs": () => DECK,
  "PUT decks/:id": () => DECK,
  "POST decks/picture": () => PICTURE,
  "POST reports": ({ owner }) => ({ kind: "name", player: owner.id }),
  "POST admin/session": () => ({ secret: ADMIN_SECRET }),
  "POST admin/actions": ({ owner }) => ({ type: "unban", target: owner.id }),
};

/** The simplest value of a JSON Schema, as the body of a route that BODIES does not know. */
function sampleOf(schema) {
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return sampleOf(alternatives[0]);
  if (schema.type === "object")
    return Object.fromEntries((schema.required ?? []).map((field) => [field, sampleOf(schema.properties[field])]));
  const byType = { string: "a".repeat(schema.minLength || 1), boolean: true, array: [] };
  return schema.const ?? schema.enum?.[0] ?? byType[schema.type] ?? Math.max(schema.minimum ?? 1, 0);
}

function guessBody({ body, upload }) {
  const schema = body ?? upload?.schema;
  if (schema) return sampleOf(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
  return upload && (upload.mediaType.startsWith("image/") ? PICTURE : LIST);
}

/** The manual's rules, written out apart from the server's `authorize`. */
const [OK, NO_TOKEN, NO_SESSION, NO_MEMBER] = ["ok", "401 bad-token", "401 bad-secret", "403 sign-in-needed"];
const ENDED = { deleted: "410 player-deleted", signedOut: "410 signed-out" };
const WITH_TOKEN = { stranger: NO_TOKEN, badToken: NO_TOKEN, secret: NO_TOKEN, ...ENDED, others: OK };
const ANSWERS = {
  anyone: { others: OK },
  "optional-token": { badToken: NO_TOKEN, ...ENDED, others: OK },
  token: WITH_TOKEN,
  player: WITH_TOKEN,
  operator: { secret: OK, operator: OK, others: NO_SESSION },
};
const MEMBERS = ["pupil", "other", "operator", "owner"];

function expectedAnswer(
  name,
  { access, ownerOnly, notForPupils, despite = [] },
  who,
  { lacksAccessCode, isForMembers },
) {
  if (lacksAccessCode && !despite.includes("access-code")) return "403 access-needed";
  const isExcused =
    despite.includes("deletion") && (who === "deleted" || (who === "signedOut" && despite.includes("outage")));
  const answer = (!isExcused && ANSWERS[access][who]) || ANSWERS[access].others;
  const isShutOut = isForMembers && access !== "operator" && !despite.includes("sign-in") && !MEMBERS.includes(who);
  const isBannedWrite = who === "banned" && !name.startsWith("GET") && !despite.includes("ban");
  if (answer === OK && isBannedWrite && ANSWERS[access].badToken) return "403 banned";
  if (answer === OK && isShutOut) return NO_MEMBER;
  if (answer !== OK || ANSWERS[access].badToken === undefined) return answer;
  if (notForPupils && who === "pupil") return "403 not-for-pupils";
  if (ownerOnly && who !== "owner") return `${ownerOnly.match(/^no-such-|^not-found$/) ? 404 : 403} ${ownerOnly}`;
  return OK;
}

/** A caller who gets these has reached the handler. The sign-in tests go on from there, with real keys and a provider. */
const NEEDS_SIGN_IN_PARTS = ["no-passkeys-here", "no-provider", "sign-in-expired"];

/** "ok" if the response is the declared success. With guessed input, a route may also object to that input. */
async function answerOf(response, route, isGuess, isPrivate) {
  const cached = new RegExp(`^${isPrivate ? "private" : "public"}, max-age=[1-9]\\d*$`);
  expect.soft(response.headers.get("cache-control")).toMatch(route.isCached && response.ok ? cached : /^no-store$/);
  if (!response.ok) {
    const { reason } = await response.json();
    const isAboutInput = [400, 404, 409, 415].includes(response.status) && reason !== route.ownerOnly;
    if (NEEDS_SIGN_IN_PARTS.includes(reason) || reason === "not-a-pupil") return OK;
    // A card takes only a new token.
    if (route === API.signIn["POST me/card"] && reason === "sign-out-first") return OK;
    return isGuess && isAboutInput ? OK : `${response.status} ${reason}`;
  }
  if (response.status !== (route.status ?? 200)) return `undeclared status ${response.status}`;
  if (route.reply.mediaTypes) {
    const { type, size } = await response.blob();
    return size > 0 && type.startsWith(Object.values(route.reply.mediaTypes)[0]) ? OK : `${size} bytes of ${type}`;
  }
  const reply = await response.json();
  const { data, error } = route.reply.safeParse(reply);
  // Parsing drops the fields that the schema does not declare.
  if (!error) expect.soft(reply, response.url).toEqual(data);
  return error ? z.prettifyError(error) : OK;
}

async function walk(site, cookies, name, route) {
  const scene = await sceneOn(site, cookies);
  const [resource] = /[\w-]+\/:(id|code)|site\/logo/.exec(name) ?? [];
  const made = (await RESOURCES[resource]?.(scene, name)) ?? "BBBBBB";
  const params = { game: "link", format: "csv", ...(typeof made === "string" ? { id: made, code: made } : made) };
  const isGuess = (resource && !RESOURCES[resource]) || ((route.body || route.upload) && !BODIES[name]);

  const [answers, expected] = [{}, {}];
  for (const lacksAccessCode of cookies.length > 0 ? [true, false] : [false]) {
    for (const [who, caller] of Object.entries(scene.callers)) {
      const body = BODIES[name] ? await BODIES[name](scene, params) : guessBody(route);
      const sentCookies = caller.cookies.filter((cookie) => !lacksAccessCode || !cookies.includes(cookie));
      const label = lacksAccessCode ? `${who} without the access code` : who;
      const response = await caller.send(name, { ...params, body }, sentCookies);
      answers[label] = await answerOf(response, route, isGuess, site.isForMembers);
      expected[label] = expectedAnswer(name, route, who, { lacksAccessCode, isForMembers: site.isForMembers });
    }
  }
  expect.soft(answers, name).toEqual(expected);
}

const SERVERS = [
  ["public", {}],
  ["private", { ACCESS_CODE, REQUIRE_SIGN_IN: "site" }],
];

// A private server meets all the same callers, and more.
test.each(process.env.TILERACE_SHORT === "1" ? SERVERS.slice(1) : SERVERS)(
  "on a %s server, every route answers every kind of caller as it is declared",
  async (kind, environment) => {
    const site = { ...(await openSite({ ADMIN_SECRET, ...environment })), isForMembers: kind === "private" };
    const cookies = [];
    if (kind === "private")
      cookies.push(await callerOn(site, undefined, []).cookieFrom("POST access", { code: ACCESS_CODE }));
    for (const [name, route] of ROUTES) {
      await walk(site, cookies, name, route);
      // This refills the rate limit that all callers without a token share.
      site.clock.advance(1000);
    }
    expect(site.errors).toEqual([]);
  },
  WALK_TIMEOUT,
);

test("every route under admin/, except signing in, is declared for the operator alone", () => {
  const open = ROUTES.filter(([name, { access }]) => name.includes(" admin/") && access !== "operator");
  expect(open.map(([name]) => name)).toEqual(["POST admin/session"]);
});
