import { dealerByNeed, idOfPair, range } from "@tilerace/engine";
import { MAX_PRACTICE_AGE, MAX_PRACTICE_STEPS, PlayerData, PRACTICE_RATE } from "@tilerace/protocol";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../database/connection.ts";
import { markDeckErased } from "../erasure/deck-queries.ts";
import { localStore } from "../store/local.ts";
import { makeClass, signInAs } from "../testing/classes.ts";
import { DIALECTS } from "../testing/database.ts";
import { command, playBoard } from "../testing/homework.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { clear } from "../testing/live-tournament.ts";
import { moveOn, pairsOf, playPractice, practise } from "../testing/practice.ts";
import { weakestPairs } from "./class-needs.ts";
import { knowledgeOf } from "./knowledge.ts";
import { dropOldestPractice, writeRaceAnswers } from "./write-queries.ts";

const DAY = 86_400_000;
const WORDS = "cat=gato dog=perro cow=vaca hrose=caballo";
const ALL_RIGHT = ["cat gato", "dog perro", "cow vaca", "hrose caballo"];

async function openClass(dialect) {
  const site = await openSite({}, dialect);
  const db = await openDatabase(site.place.settings);
  onTestFinished(() => db.destroy());
  const { teacher, pupils, id: classId } = await makeClass(site, ["Ann", "Bo"]);
  const [ann, bo] = await Promise.all(pupils.map((pupil) => signInAs(site, pupil)));
  const deck = await teacher.call("POST decks/pairs", { body: { name: "Animals", pairs: pairsOf(WORDS) } });
  const save = (words) => teacher.call("PUT decks/:id", { id: deck.id, body: { ...deck, pairs: pairsOf(words) } });
  return { site, db, store: localStore(db), teacher, classId, ann, bo, ids: pupils.map(({ id }) => id), deck, save };
}

const keptBy = async (api) => PlayerData.parse(await api.call("GET me/data")).answers;
const inWords = (answers) =>
  answers.map(({ pair, outcome, confusedWith: other }) =>
    [pair.words?.a.text ?? "?", outcome, other?.words.a.text].join(" ").trim(),
  );

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a race keeps the answers of pupils and signed-in players once, through a mended typo, and past its replay", async () => {
    const { site, db, store, teacher, ann, bo, ids, deck, save } = await openClass(dialect);
    const guest = site.guest();
    await teacher.call("POST me/recovery-key");
    const code = await teacher.openRoom({ settings: { board: { deck: deck.id } } });
    const players = [];
    for (const [index, api] of [teacher, ann, guest, bo].entries())
      players.push(await site.enter(api, code, `P${index}`));
    for (const player of players) player.send({ type: "ready", ready: true });
    await site.start(players);
    await save(WORDS.replace("hrose", "horse"));

    const play = ({ race }, step) => race.act(moveOn(race.race.setup.board, race.card.board.hand, step));
    for (const step of ALL_RIGHT) play(players[0], step);
    for (const step of ["cat gato", "hrose vaca"]) play(players[1], step);
    play(players[2], "cat gato");
    for (const { race } of players.slice(1)) race.act({ type: "give-up" });
    await until(() => players[0].race.race.ended);
    site.clock.advance(5000);
    await until(() => players[0].race.saved);

    const { card } = players[0].race;
    const { events } = await teacher.replay(card.id);
    const record = { id: card.id, settings: card.board, race: players[0].race.confirmed, log: events };
    await writeRaceAnswers(db, record, site.date.now + DAY);
    await db.deleteFrom("races").execute();

    expect(inWords(await keptBy(teacher))).toEqual(["cat correct", "dog correct", "cow correct", "horse forced"]);
    expect(inWords(await keptBy(ann))).toEqual(["cat correct", "horse mistake cow"]);
    const boards = await db.selectFrom("playedBoards").selectAll().orderBy("correct").execute();
    expect(boards).toMatchObject([
      { player: ids[0], source: "room", at: site.date.now, correct: 1, mistakes: 1 },
      { correct: 3, mistakes: 0 },
    ]);
    const rows = [
      await db.selectFrom("answers").selectAll().execute(),
      await store.learningDecks.readPairHistory(deck.id),
    ];
    expect(JSON.stringify(rows)).not.toMatch(/horse|hrose|caballo|perro/);

    await teacher.call("DELETE pupils/:id", { id: ids[0] });
    expect(await db.selectFrom("answers").select("player").where("player", "=", ids[0]).execute()).toEqual([]);
    expect(site.errors).toEqual([]);
  });

  test("homework's answers are kept, but not once its deck has been erased", async () => {
    const { site, db, teacher, ann, classId, deck } = await openClass(dialect);
    const body = { format: "challenge", class: classId, rounds: 2, settings: { board: { deck: deck.id } } };
    const { code } = await teacher.call("POST tournaments", { body });
    await command(teacher, code, { type: "start" });
    await playBoard(site, ann, code);
    await until(async () => (await keptBy(ann)).length > 0);
    await playBoard(site, ann, code, async (_site, player) => {
      await markDeckErased(db, deck.id);
      await clear(site, player);
    });
    await until(async () => (await db.selectFrom("races").select("id").execute()).length === 2);
    expect(await db.selectFrom("playedBoards").selectAll().execute()).toMatchObject([
      { source: "homework", correct: 3, mistakes: 0 },
    ]);
  });

  test("a practice board may come half-way, again, late and out of order", async () => {
    const { site, db, ann, ids, deck, save } = await openClass(dialect);
    const steps = ["cat perro", "cat gato", "dog perro", "undo", "dog perro", "shuffle", "cow vaca", "hrose caballo"];
    const body = playPractice(ids[0], deck, steps);
    await save(WORDS.replace("hrose", "horse").replace("cow=vaca", "pig=cerdo"));
    const send = (length, age) =>
      ann.call("POST me/practice", { body: { ...body, log: body.log.slice(0, length), age } });

    expect(await send(0, 0)).toMatchObject({ seen: 0 });
    expect(await db.selectFrom("playedBoards").selectAll().execute()).toEqual([]);
    expect(await send(2, DAY)).toMatchObject({ pairs: 4, seen: 1, due: 1 });
    await Promise.all([send(8, 0), send(8, 0), send(3, 0)]);
    const kept = await keptBy(ann);
    expect(inWords(kept).toSorted()).toEqual(
      ["cat mistake dog", "cat forced", "dog correct", "dog forced", "? correct", "horse forced"].toSorted(),
    );
    expect(kept.slice(0, 2).map(({ at }) => site.date.now - at)).toEqual([DAY + 10_000, DAY]);
    expect(await db.selectFrom("playedBoards").selectAll().execute()).toMatchObject([{ correct: 2, mistakes: 1 }]);

    await ann.call("POST me/practice", { body: { ...body, id: "old", age: 1000 * DAY } });
    expect((await keptBy(ann))[0]).toMatchObject({ source: "practice", at: site.date.now - MAX_PRACTICE_AGE });
    await dropOldestPractice(db, ids[0], 7);
    expect(await keptBy(ann)).toEqual(kept);
  });

  test("practice that is not the caller's, the deck's or the board's is refused by name", async () => {
    const { site, teacher, ann, bo, ids, deck } = await openClass(dialect);
    const body = playPractice(ids[0], deck, ALL_RIGHT);
    const send = (change, api = ann) => refusalOf(api.call("POST me/practice", { body: { ...body, ...change } }));
    const settings = (change) => ({ settings: { ...body.settings, ...change } });
    expect([
      await send({}, bo),
      await send({}, site.guest()),
      await send({ player: (await teacher.call("GET me")).id }, teacher),
      await send(settings({ hand: { pairs: pairsOf(WORDS.replace("gato", "chat")) } })),
      await send(settings({ deck: "gone" })),
      await send(settings({ hand: undefined })),
      await send(settings({ width: 99 })),
      await send({ log: [body.log[0], body.log[0]] }),
      await send({ log: [[0, "undo"]] }),
      await send({ log: range(MAX_PRACTICE_STEPS + 1).map(() => [0, { type: "hint" }]) }),
    ]).toEqual([
      "other-player",
      "guest-practice",
      "guest-practice",
      "pairs-not-in-deck",
      "no-such-deck",
      "bad-settings",
      "bad-size",
      "bad-practice-log",
      "bad-practice-log",
      "malformed",
    ]);
    expect([await keptBy(ann), await keptBy(bo)]).toEqual([[], []]);
    expect(await teacher.call("GET decks/:id/needs", { id: deck.id })).toEqual({});

    const log = range(MAX_PRACTICE_STEPS).map(() => [0, "undo"]);
    const outcomes = new Set();
    for (const _ of range(PRACTICE_RATE.burst / 2)) outcomes.add(await send({ log }));
    expect([...outcomes]).toEqual(["bad-practice-log", "too-fast"]);
  });

  test("what is due, for a pupil and for the class, follows the answers and the date", async () => {
    const { site, store, teacher, ann, bo, ids, deck } = await openClass(dialect);
    const starter = (await ann.call("GET decks")).starters[0];
    await practise(ann, deck, ["cat gato", "dog vaca", "dog perro", "cow caballo"]);
    await practise(bo, deck, ["cow gato", "cat gato", "dog perro"]);

    const { needs } = await ann.call("GET decks/:id/needs", { id: deck.id });
    const words = needs.needed.map((id) => deck.pairs.find((pair) => idOfPair(pair) === id).a.text);
    expect(words).toEqual(["dog", "cow", "hrose", "cat"]);
    const knowledgeIn = (days) => knowledgeOf(store, ids[0], [starter.id, "gone"], site.date.now + days * DAY);
    expect(await knowledgeIn(0)).toEqual([
      { id: deck.id, name: "Animals", pairs: 4, seen: 3, due: 2 },
      { id: starter.id, name: starter.name, pairs: starter.count, seen: 0, due: 0 },
    ]);
    expect((await knowledgeIn(3))[0].due).toBe(3);

    const weakest = await weakestPairs(store, ids, deck.id, site.date.now);
    expect(weakest.map(({ a }) => a.text)).toEqual(["cow", "dog"]);
    expect(dealerByNeed(deck, weakest)(2, "seed").hand.pairs).toEqual(pairsOf("dog=perro cow=vaca"));

    await teacher.call("DELETE decks/:id", { id: deck.id });
    expect((await knowledgeIn(0)).map(({ id }) => id)).toEqual([starter.id]);
    expect(inWords((await keptBy(bo)).slice(1))).toEqual(["? correct", "? correct"]);
  });

  test("a player who has given up their way in takes their answers along when they sign in as another", async () => {
    const { site, teacher, deck } = await openClass(dialect);
    const former = site.guest();
    await former.call("POST me/recovery-key");
    for (const _ of range(3)) await practise(former, deck, ALL_RIGHT);
    const kept = await keptBy(former);
    const key = (await former.call("GET me/credentials")).find(({ kind }) => kind === "recovery");
    await former.call("DELETE me/credentials/:id", key);

    const { pass } = await teacher.call("POST me/recovery-key");
    expect(await refusalOf(former.call("POST me/recover", { body: { pass } }))).toBe("would-lose-history");
    await former.call("POST me/recover", { body: { pass, keep: true } });
    expect(await keptBy(teacher)).toEqual(kept);
  });
});
