import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { readReplay, writeReplay } from "@tilerace/protocol";
import { execa } from "execa";
import { BUILT_COMMAND, launchServer, ROOT } from "../driving/server.ts";
import { beginRace, finishRace, seatRacers, until } from "./headless-race.ts";

/** Programs that follow this release's manual must still work, except as CHANGELOG.md says. */
const RELEASE = "667a0a2";
const ADMIN_SECRET = "a-secret-of-enough-length";
const ACCESS_CODE = "blue giraffe 42";

const released = async (file) => (await execa({ cwd: ROOT })`git show ${RELEASE}:${file}`).stdout;
const shellExamplesIn = (page) => [...page.matchAll(/^```sh\n(.*?)^```/gms)].map(([, script]) => script);

let server;

test.beforeEach(async () => {
  const { failed } = await execa({ cwd: ROOT, reject: false })`git cat-file -e ${RELEASE}`;
  test.skip(failed, "This copy has no history.");
});
test.afterEach(() => server?.stop());

/** Runs an example as it is written, apart from the server's port. */
async function runExample(script, cwd) {
  const command = `tilerace() { "${BUILT_COMMAND.join('" "')}" "$@"; }`;
  const local = script.replaceAll("http://localhost:2567/", server?.site);
  return (await execa({ cwd })`bash -e -c ${`${command}\n${local}`}`).stdout;
}

test("its shell examples run", async () => {
  const [open, withCode] = shellExamplesIn(await released("docs/developing/api.md"));
  server = await launchServer();
  expect((await runExample(open, ROOT)).split("\n").map((line) => JSON.parse(line))).toMatchObject([
    { id: expect.any(String) },
    { code: expect.any(String) },
    { name: "Week 3", pairs: expect.any(Array), skipped: expect.any(Array) },
  ]);

  await server.stop();
  server = await launchServer({ ACCESS_CODE });
  expect(await runExample(withCode, test.info().outputPath())).toContain('"uploads":true');
  await runExample(shellExamplesIn(await released("docs/developing/formats.md"))[0], ROOT);
});

test("its example program races, on today's packages", async () => {
  const program = test.info().outputPath("headless-race.ts");
  writeFileSync(program, await released("e2e/hosting/headless-race.ts"));
  const { playRace, playDeckRace } = await import(pathToFileURL(program).href);
  server = await launchServer({ COUNTDOWN_MS: "100" });

  const replay = await playRace(server.site);
  expect(readReplay(writeReplay(replay))).toEqual({ ok: true, value: replay });
  await playDeckRace(server.site);
});

test("the command still has its settings and its commands", async () => {
  const firstColumn = /^\| `([A-Z_]+)`/gm;
  const settings = [...(await released("docs/hosting/settings.md")).matchAll(firstColumn)].map(([, name]) => name);
  const commands = `backup restore drain verify deck status players reports audit ban unban rename close-room
    remove-picture remove-deck purge close-report`.split(/\s+/);
  const words = (await runExample("tilerace --help", ROOT)).split(/[\s,]+/);

  expect(settings).toContain("BACKUP_DIR");
  const flags = settings.map((name) => `--${name.toLowerCase().replaceAll("_", "-")}`);
  expect([...flags, "--settings", ...commands].filter((word) => !words.includes(word))).toEqual([]);
});

test("its routes take the bodies and give the fields that it shows", async () => {
  server = await launchServer({ ADMIN_SECRET, COUNTDOWN_MS: "100" });
  const [token, cookies] = [randomUUID(), []];

  /** Expects a success whose reply has these fields. */
  async function call(route, fields = "", body, as = token) {
    const [method, path] = route.split(" ");
    const isFile = Buffer.isBuffer(body);
    const response = await fetch(`${server.site}api/${path}`, {
      method,
      headers: {
        authorization: `Bearer ${as}`,
        cookie: cookies.join("; "),
        ...(!isFile && { "content-type": "application/json" }),
      },
      ...(body && { body: isFile ? body : JSON.stringify(body) }),
    });
    const text = await response.text();
    expect(response.ok, `${route} gave ${text.slice(0, 100)}`).toBe(true);
    cookies.push(...response.headers.getSetCookie().map((cookie) => cookie.split(";")[0]));
    const reply = response.headers.get("content-type").includes("json") ? JSON.parse(text) : text;
    for (const field of fields.split(" ").filter(Boolean)) expect(reply, route).toHaveProperty(field);
    return reply;
  }

  const { id } = await call("GET me", "id name");
  await call("GET site", "uploads chat");
  await call("PUT me", "id name", { name: "Ann" });
  await call("PUT me/journey", "stars", { stars: [3, 0, 1] });
  const guest = { name: "Ann", avatar: 2, generated: { mood: 1, animal: 1 }, isLinked: false };
  await call("PUT browser/guest", "", guest);
  expect(await call("GET browser/guest")).toMatchObject({ guest });
  const { pass: deviceCode } = await call("POST me/device-code", "pass");
  const { pass: recoveryKey } = await call("POST me/recovery-key", "pass");
  await call("POST me/link", "id", { pass: deviceCode }, randomUUID());
  await call("POST me/recover", "id", { pass: recoveryKey, replace: true }, randomUUID());
  await call(`GET players/${id}`, "ratings bestTimes");
  await call(`GET players/${id}/races`, "races");
  await call("GET leaderboards/link?size=12x7", "ratings times");
  await call("GET daily/slide", "day times");
  await call("GET watch", "rooms replays");

  const board = { width: 6, height: 4, gravity: "down", faces: 6, tileSet: "food" };
  const rules = { mode: "race", items: "catch-up", teams: false, hints: 1, shuffles: 1 };
  const switches = { listed: false, locked: false, chat: true, emotes: true, everyoneFinishes: true, standIns: true };
  const others = { seed: "s", series: 2, timeLimit: 60, start: "host", names: "filtered", language: "zh-Hant" };
  const settings = { game: "link", board, rules, party: false, ...switches, ...others };
  const room = await call("POST rooms", "code", { settings, bot: "keen" });
  await call(`POST rooms/${room.code}/join`, "sessionId", { name: "Ann", avatar: 1, watch: false });
  await call("POST daily/link", "code", {});
  await call("POST quick/link", "waited");
  await call("DELETE quick/link");

  const { racers } = await seatRacers(server.site);
  await beginRace(racers);
  const race = await finishRace(racers, 400);
  for (const racer of racers) racer.leave();
  const file = "format version id kind endedAt game rulesVersion seed settings rules timeLimit seats board events";
  await call(`GET replays/${race.id}`, `${file} checksum`);
  await call(`POST replays/${race.id}/ghost`, "code", { seat: 0 });

  const { code } = await call("POST tournaments", "code", { format: "rounds", rounds: 2, title: "Friday" });
  const tournament = `tournaments/${code}`;
  const { coHostKey, id: contest } = await call(`GET ${tournament}?top=3&live`, "phase standings coHostKey");
  await call(`POST ${tournament}/co-host`, "phase", { key: coHostKey }, randomUUID());
  await call(`POST ${tournament}/join`, "phase", { name: "Ann", avatar: 1 });
  await call(`POST ${tournament}/join`, "phase", { name: "Bo" }, randomUUID());
  await call(`POST ${tournament}/start`, "phase");
  await call(`POST ${tournament}/control`, "phase", { type: "pause" });
  await call(`POST ${tournament}/leave`, "phase");
  expect(await call(`GET ${tournament}/results.csv`)).toContain("Bo");
  await until(async () => (await call("GET contests", "contests")).contests.length > 0, "the contest is stored");
  await call(`GET contests/${contest}`, "entrants");
  await call(`GET contests/${contest}/results.csv`);

  const list = readFileSync(join(ROOT, "docs/teaching/sample.csv"));
  await call("POST decks/preview?encoding=windows-1252", "tables", list);
  const { pairs } = await call("POST decks?name=Week", "id name pairs skipped", list);
  const deck = await call("POST decks/pairs", "id", { name: "Copy", pairs, languages: { a: "en" } });
  await call(`PUT decks/${deck.id}`, "id", { name: "Renamed", pairs, languages: { a: "en" } });
  await call("GET decks", "own starters");
  await call(`GET decks/${deck.id}`, "id name pairs languages");
  for (const format of ["csv", "xlsx"]) await call(`GET decks/${deck.id}/export.${format}`);
  const image = readFileSync(join(ROOT, "docs/pictures/race.webp"));
  const picture = await call("POST decks/picture", "id", image);
  await call(`GET pictures/${picture.id}`);
  await call(`DELETE pictures/${picture.id}`);

  await call("POST reports", "", { kind: "deck", id: deck.id }, randomUUID());
  await call("POST admin/session", "", { secret: ADMIN_SECRET });
  for (const path of ["status", "rooms", `rooms/${room.code}`, "players", "pictures", "decks", "reports", "audit"])
    await call(`GET admin/${path}`);
  await call("POST admin/actions", "", { type: "close-room", target: room.code });

  await call(`DELETE decks/${deck.id}`);
  await call("GET me/data", "profile races");
  expect(await call("DELETE me")).toEqual({});
});
