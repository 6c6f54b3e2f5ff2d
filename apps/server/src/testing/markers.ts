import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { range } from "@tilerace/engine";
import { readReplay, writeReplay } from "@tilerace/protocol";
import { sql } from "kysely";
import sharp from "sharp";
import { AUDIT_CHECK_EVERY } from "../moderation/audit-watch.ts";
import { localStore } from "../store/local.ts";
import { makeMove } from "./table.ts";

/** Starts every text of the player who is to be erased. No id or key has an "é". */
export const MARKER = "Zéq";

export function markedDeck(name, count = 200) {
  const pairs = range(count).map((index) => ({
    a: { text: `${MARKER}${name}${index}` },
    b: { text: `${index}${MARKER}` },
  }));
  return { name: MARKER + name, pairs };
}

/** `site` has `guest()`, `join(api, code, name)` and `until(check)`. */
export async function seat(site, api, code, name) {
  const player = site.join(api, code, name);
  await site.until(() => player.me);
  return player;
}

/** A clock that can be skipped on skips the countdown. */
function untilRacing(site, players) {
  return site.until(() => {
    if (players.every((player) => player.race)) return true;
    if (players.every((player) => player.countdown)) site.clock?.advance(250);
    return false;
  });
}

/** The first clears the board. The others confuse two words, and give up. Gives the race's id. */
export async function raceOnDeck(site, players) {
  const [winner, ...others] = players;
  await untilRacing(site, players);
  for (const { race } of others) {
    const tiles = [1, 4].map((face) => race.race.boards[0].faces.indexOf(face));
    race.act({ type: "move", tiles });
    race.act({ type: "give-up" });
  }
  while (winner.race.race.racers[winner.race.seat].finishedAt === undefined) makeMove(winner);
  await site.until(() => players.every((player) => player.race.saved));
  return winner.race.card.id;
}

export const boardOn = ({ id }) => ({ board: { deck: id, width: 4, height: 2 } });

/** A room of the first's, after one race. `racers` are pairs of an API and a name. */
export async function roomAfterRace(site, deck, racers, beforeRace = async (_players) => {}) {
  const code = await racers[0][0].openRoom({ settings: boardOn(deck) });
  const players = [];
  for (const [api, name] of racers) players.push(await seat(site, api, code, name));
  await beforeRace(players);
  for (const player of players) player.send({ type: "ready", ready: true });
  return { code, players, race: await raceOnDeck(site, players) };
}

/** Makes a player with a marker in every place that holds a player's text. `db` is for the operator's actions. */
export async function plantMarkers(site, db, ann = site.guest()) {
  const [phone, bo, cy] = [site.guest(), site.guest(), site.guest()];
  const name = `${MARKER}Name`;
  const { id } = await ann.call("PUT me", { body: { name: `${MARKER}Rude` } });
  for (const action of [{ type: "rename", name }, { type: "unban" }])
    await localStore(db).moderation.performAdminAction({ ...action, target: id }, { source: "command" }, 1);
  // If the server heard of the rename later, it would take the alias away.
  site.clock?.advance(AUDIT_CHECK_EVERY);
  await phone.call("POST me/link", { body: { pass: (await ann.call("POST me/device-code")).pass } });
  await ann.call("POST me/recovery-key");
  await ann.call("PUT me/journey", { body: { stars: [3] } });
  const solve = { session: `${MARKER}Session`, category: "size=3x3", at: 1, time: 900, isCounted: true, legs: [] };
  await ann.request("PUT", "me/solo-history", { after: 0, entries: [{ kind: "solve", id: "one", value: solve }] });

  const noise = sharp(randomBytes(64 * 64 * 3), { raw: { width: 64, height: 64, channels: 3 } });
  const { id: picture } = await ann.call("POST decks/picture", { body: new Blob([await noise.png().toBuffer()]) });
  const words = markedDeck("Kept");
  for (const pair of words.pairs) pair.a.picture = picture;
  const [kept, deleted] = [
    await ann.call("POST decks/pairs", { body: words }),
    await ann.call("POST decks/pairs", { body: markedDeck("Deleted") }),
  ];

  const room = await roomAfterRace(
    site,
    kept,
    [
      [bo, "Bo"],
      [ann, name],
    ],
    async ([host, guest]) => {
      host.send({ type: "give-name", member: guest.id, name: `${MARKER}Alias` });
      guest.send({ type: "chat", text: `${MARKER}Chat` });
      await site.until(() => host.chat.length > 0 && guest.me.alias);
    },
  );
  await localStore(db).moderation.performAdminAction(
    { type: "void-race", target: room.race },
    { source: "command" },
    1,
  );
  const reports = [
    { kind: "chat", code: room.code, line: room.players[0].chat[0].id },
    { kind: "name", player: id },
    { kind: "deck", id: kept.id },
  ];
  for (const report of reports) await bo.call("POST reports", { body: report });
  const others = await roomAfterRace(site, deleted, [
    [bo, "Bo"],
    [cy, "Cy"],
  ]);
  await ann.call("DELETE decks/:id", { id: deleted.id });
  const hosted = await roomAfterRace(
    site,
    kept,
    [
      [ann, name],
      [bo, "Bo"],
    ],
    async ([host]) => {
      host.send({ type: "configure", settings: { delay: 300, title: `${MARKER}Match` } });
      await site.until(() => host.room.settings.delay > 0);
    },
  );
  const ghost = await seat(
    site,
    cy,
    (await cy.call("POST replays/:id/ghost", { id: room.race, body: { seat: 1 } })).code,
    "Cy",
  );

  const { code: homework } = await bo.call("POST tournaments", {
    body: { format: "challenge", rounds: 2, minutes: 60 },
  });
  await ann.call("POST tournaments/:code/join", { code: homework, body: { name } });
  await ann.call("POST tournaments/:code/co-host", {
    code: homework,
    body: { key: (await bo.call("GET tournaments/:code", { code: homework })).coHostKey },
  });
  await bo.call("POST tournaments/:code/control", { code: homework, body: { type: "start" } });
  let heat;
  await site.until(async () => (heat = (await ann.call("GET tournaments/:code", { code: homework })).room));
  const pupil = await seat(site, ann, heat, name);
  await untilRacing(site, [pupil]);
  pupil.race.act({ type: "give-up" });

  const { code: onDeck } = await bo.call("POST tournaments", {
    body: { format: "rounds", rounds: 2, settings: boardOn(kept) },
  });
  for (const [api, entrant] of [
    [bo, "Bo"],
    [cy, "Cy"],
  ])
    await api.call("POST tournaments/:code/join", { code: onDeck, body: { name: entrant } });
  await bo.call("POST tournaments/:code/control", { code: onDeck, body: { type: "start" } });
  await site.until(async () => (heat = (await bo.call("GET tournaments/:code", { code: onDeck })).room));
  const heatRace = await raceOnDeck(site, [await seat(site, bo, heat, "Bo"), await seat(site, cy, heat, "Cy")]);

  const { code: ended } = await bo.call("POST tournaments", { body: { format: "rounds", settings: boardOn(kept) } });
  await ann.call("POST tournaments/:code/join", { code: ended, body: { name } });
  await cy.call("POST tournaments/:code/join", { code: ended, body: { name: "Cy" } });
  for (const type of ["start", "finish"])
    await bo.call("POST tournaments/:code/control", { code: ended, body: { type } });

  await ann.call("POST challenges", { body: { settings: { seed: `${MARKER}Seed` } } });
  await bo.call("POST challenges", { body: { settings: boardOn(kept) } });
  await ann.call("PUT players/:id/block", { id: (await cy.call("GET me")).id });

  const taught = await ann.call("POST classes", { body: { name: `${MARKER}Class`, pupils: [`${MARKER}Pupil`] } });
  const forClass = { format: "challenge", class: taught.id, title: `${MARKER}Homework` };
  await ann.call("POST tournaments/:code/start", await ann.call("POST tournaments", { body: forClass }));

  const { code: own } = await ann.call("POST tournaments", { body: { format: "rounds", title: `${MARKER}Title` } });
  await site.until(async () => {
    const heats = await db.selectFrom("heats").select("occasion").distinct().execute();
    const titled = await db.selectFrom("occasions").select("id").where("code", "=", own).execute();
    const archives = await db.selectFrom("archives").select("occasion").execute();
    const marks = await db.selectFrom("marks").select("player").execute();
    return marks.length > 0 && heats.length >= 5 && titled.length > 0 && archives.length > 0;
  });
  const races = [room.race, others.race, heatRace];
  return {
    id,
    ann,
    phone,
    bo,
    cy,
    picture,
    kept,
    deleted,
    room,
    others,
    hosted,
    ghost,
    races,
    homework,
    onDeck,
    own,
    taught,
  };
}

/** Every table's cells, whatever the tables are. A packed one is unpacked. */
export async function readEveryTable(db) {
  const tables = {};
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.id(name)}`.execute(db.withoutPlugins());
    tables[name] = rows.flatMap(Object.values).map((cell) => ({ cell, text: textOf(cell) }));
  }
  return tables;
}

function textOf(cell) {
  if (!Buffer.isBuffer(cell)) return String(cell);
  return cell.toString("latin1", 8, 12) === "WEBP" ? "" : brotliDecompressSync(cell).toString();
}

/** The names of the tables that hold any of these texts. */
export async function tablesWith(db, ...texts) {
  const tables = Object.entries(await readEveryTable(db));
  const holds = ({ text }) => texts.some((each) => text.includes(each));
  return tables.flatMap(([name, cells]) => (cells.some(holds) ? [name] : [])).toSorted();
}

/** The files of a data folder that hold any of these bytes. Backups are in a folder of their own. */
export function filesWith(folder, needles) {
  const files = folder ? readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile()) : [];
  const holds = (bytes) => needles.some((needle) => bytes.includes(needle));
  return files.flatMap(({ name }) => (holds(readFileSync(join(folder, name))) ? [name] : []));
}

/** What a replay shows of its deck, and whether it verifies. */
export function tilesIn(replay) {
  const { deckName, hand } = replay.settings;
  return { isVerified: readReplay(writeReplay(replay)).ok, deckName, pairs: hand.pairs };
}

export const NUMBERED = { isVerified: true, pairs: ["1", "2", "3", "4"].map((text) => ({ a: { text }, b: { text } })) };

/** Each marker in a value, with what stands before it. */
function markersIn(value) {
  return JSON.stringify(value).match(new RegExp(`.{0,60}${MARKER}.{0,10}`, "g")) ?? [];
}

/** The markers that other players' open pages show. */
export function markersOnPages({ room, others, hosted, ghost }) {
  const players = [room.players[0], others.players[0], hosted.players[1], ghost].filter(
    ({ status }) => status === "online",
  );
  return markersIn(players.map((player) => [player.room, player.race?.card, player.chat]));
}

/** The markers that another player can still ask for. */
export async function markersInReplies({ bo, races, homework, own }) {
  const { contests } = await bo.call("GET contests");
  const seen = [
    contests,
    await bo.call("GET me/data"),
    await bo.call("GET tournaments/:code", { code: homework }),
    await bo.call("GET tournaments/:code", { code: own }),
  ];
  for (const id of races) seen.push(await bo.replay(id));
  for (const { id } of contests)
    seen.push(
      await bo.call("GET contests/:id", { id }),
      await (await bo.call("GET contests/:id/results.:format", { id, format: "csv" })).text(),
    );
  seen.push(await (await bo.call("GET tournaments/:code/results.:format", { code: homework, format: "csv" })).text());
  return markersIn(seen);
}
