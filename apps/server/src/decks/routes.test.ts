import { readFileSync } from "node:fs";
import { MAX_SIDE_LENGTH, MAX_LIST_BYTES, MAX_PAIRS, readReplay, writeReplay } from "@tilerace/protocol";
import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../database/connection.ts";
import { deleteUnusedPictures } from "../pictures/queries.ts";
import { DIALECTS } from "../testing/database.ts";
import { numberedList } from "../testing/list-files.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";

const pairOf = (a, b) => ({ a: { text: a }, b: { text: b } });
const file = (content) => new Blob([content]);

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a deck is anyone's to read by its link, and only its maker's to change, list and delete", async () => {
    const site = await openSite({}, dialect);
    const [ann, bo] = [site.guest(), site.guest()];
    const pairs = [pairOf("cat", "猫"), pairOf("=sum", "007")];
    const { id, ...reply } = await ann.call("POST decks", {
      name: " Week <1> ",
      body: file("Title\ncat;猫\ndog;\n=sum;007"),
    });
    expect(reply).toEqual({
      name: "Week <1>",
      pairs,
      skipped: [
        { line: 1, reason: "title" },
        { line: 3, reason: "missing-side" },
      ],
      doubts: [],
    });
    expect(await (await fetch(`${site.site}api/decks/${id.toUpperCase()}`)).json()).toEqual({
      id,
      name: "Week <1>",
      pairs,
    });

    const changed = { name: "週 2/3", pairs: [pairOf(" cow ", "牛"), pairOf("cow", "牛")], languages: { a: "en" } };
    expect(await refusalOf(bo.call("PUT decks/:id", { id, body: changed }))).toBe("no-such-deck");
    expect(await refusalOf(bo.call("DELETE decks/:id", { id }))).toBe("no-such-deck");
    const saved = await ann.call("PUT decks/:id", { id, body: changed });
    expect(saved).toEqual({ ...changed, id, pairs: [pairOf("cow", "牛")] });
    expect([(await ann.call("GET decks")).own, (await bo.call("GET decks")).own]).toEqual([
      [{ id, name: "週 2/3", count: 1 }],
      [],
    ]);
    expect((await ann.call("GET me/data")).decks).toEqual([saved]);

    const download = await fetch(bo.urlOf("GET decks/:id/export.:format", { id, format: "xlsx" }));
    expect(download.headers.get("content-disposition")).toContain("%E9%80%B1%202_3.xlsx");
    const copy = await bo.call("POST decks", { name: "Copy", body: await download.blob() });
    expect(copy.pairs).toEqual(saved.pairs);

    await ann.call("DELETE me");
    await bo.call("DELETE decks/:id", { id: copy.id });
    for (const gone of [id, copy.id])
      expect(await refusalOf(bo.call("GET decks/:id", { id: gone }))).toBe("no-such-deck");
    expect(site.errors).toEqual([]);
  });

  test("a picture stays while a deck or its replay shows it, and the replay outlives the deck", async () => {
    const site = await openSite({}, dialect);
    const db = await openDatabase(site.place.settings);
    onTestFinished(() => db.destroy());
    const [ann, bo] = [site.guest(), site.guest()];
    const photo = await sharp({ create: { width: 2000, height: 1000, channels: 3, background: "red" } })
      .jpeg()
      .toBuffer();
    const { id: picture } = await ann.call("POST decks/picture", { body: file(photo) });
    const pairs = [{ a: { picture }, b: { text: "red" } }, pairOf("cat", "猫")];
    const { id } = await ann.call("POST decks/pairs", { body: { name: "Colours", pairs } });
    expect(await deleteUnusedPictures(db, Number.MAX_SAFE_INTEGER, 10)).toBe(0);

    const code = await ann.openRoom({ settings: { board: { deck: id } } });
    const players = [await site.enter(ann, code, "Ann"), await site.enter(bo, code, "Bo")];
    await ann.call("PUT decks/:id", { id, body: { name: "More colours", pairs } });
    await until(() => players[1].room.settings.board.deckName === "More colours");
    for (const player of players) player.send({ type: "ready", ready: true });
    await site.start(players);
    await ann.call("DELETE decks/:id", { id });
    const race = await site.finish(players);
    await db.deleteFrom("rooms").execute();
    expect(await deleteUnusedPictures(db, Number.MAX_SAFE_INTEGER, 10)).toBe(0);

    const replay = readReplay(writeReplay(await bo.replay(race.card.id))).value;
    expect(replay).toMatchObject({ version: 3, settings: { width: 2, height: 2, hand: { pairs } } });
    expect(race.saved.seats[0].best).toBe(false);
    const ghostly = await site.enter(
      bo,
      (await bo.call("POST replays/:id/ghost", { id: replay.id, body: { seat: 0 } })).code,
      "Bo",
    );
    await site.start([ghostly]);
    expect(ghostly.race.card.board.hand.pairs).toEqual(pairs);
    expect(site.errors).toEqual([]);
  });

  test("decks have a quota, and one that shrinks is always taken", async () => {
    const site = await openSite({ PLAYER_DECKS_MB: "0.15", SERVER_DECKS_MB: "0.5" }, dialect);
    const save = (api) => api.call("POST decks", { name: "Long", body: file(numberedList(2000)) });
    const [ann, bo, cy] = [site.guest(), site.guest(), site.guest()];
    const { id } = await save(ann);
    expect([await refusalOf(save(ann)), await refusalOf(save(bo)), await refusalOf(save(cy))]).toEqual([
      "player-deck-quota",
      "accepted",
      "server-deck-quota",
    ]);
    await ann.call("PUT decks/:id", { id, body: { name: "Short", pairs: [pairOf("a", "b")] } });
    expect(await refusalOf(save(cy))).toBe("accepted");
  });
});

test("what is past a limit, or is no deck, is refused by name, and nothing is saved", async () => {
  const site = await openSite();
  const ann = site.guest();
  const refusals = await Promise.all(
    [
      ann.call("POST decks", { name: "x", body: file(numberedList(MAX_PAIRS + 1)) }),
      ann.call("POST decks", { name: "x", body: file(Buffer.alloc(MAX_LIST_BYTES + 1, "a")) }),
      ann.call("POST decks", { name: "x", body: file("one column\nonly") }),
      ann.call("POST decks", { name: "x".repeat(81), body: file("a,b") }),
      ann.call("POST decks/pairs", { body: { name: "x", pairs: [pairOf("a", "b".repeat(MAX_SIDE_LENGTH + 1))] } }),
      ann.call("POST decks/pairs", {
        body: { name: "x", pairs: [{ a: { picture: "https://example.com/a.png" }, b: { text: "b" } }] },
      }),
      ann.openRoom({ settings: { board: { deck: "missing" } } }),
    ].map(refusalOf),
  );
  expect(refusals).toEqual([
    "too-many-pairs",
    "list-too-large",
    "no-pairs",
    "bad-deck-name",
    "bad-pair",
    "bad-pair",
    "no-such-deck",
  ]);
  expect((await ann.call("GET decks")).own).toEqual([]);
  expect((await ann.call("POST decks", { name: "x", body: file(numberedList(MAX_PAIRS)) })).pairs).toHaveLength(
    MAX_PAIRS,
  );
});

test("a list is saved with its title and its doubts, in the code page of the caller's language", async () => {
  const site = await openSite();
  const body = Buffer.from("Body\nhand,r\xEAka,main\nleg,noga,jambe", "latin1");
  async function post(query, language = "*") {
    const headers = { authorization: `Bearer ${"a".repeat(32)}`, "accept-language": language };
    return (await fetch(`${site.site}api/decks${query}`, { method: "POST", headers, body })).json();
  }
  const pairs = [pairOf("hand", "ręka"), pairOf("leg", "noga")];
  expect(await post("", "pl,en;q=0.5")).toMatchObject({
    name: "Body",
    pairs,
    doubts: ["encoding", "columns"],
    unused: [2],
  });
  expect(await post("?language=pl")).toMatchObject({ pairs });
  expect(await post("?encoding=windows-1250")).toMatchObject({ pairs, doubts: ["columns"] });
});

test("a preview saves nothing, and a starter deck may be raced in public", async () => {
  const site = await openSite();
  const ann = site.guest();
  const { tables } = await ann.call("POST decks/preview", {
    body: file(readFileSync(new URL("../../../../docs/teaching/sample.csv", import.meta.url))),
  });
  expect(tables).toMatchObject([{ name: ",", header: 0, columns: { a: 0, b: 1 }, doubts: [] }]);
  const { own, starters } = await ann.call("GET decks");
  expect(own).toEqual([]);
  expect(await refusalOf(ann.openRoom({ settings: { listed: true, board: { deck: starters[0].id } } }))).toBe(
    "accepted",
  );
});
