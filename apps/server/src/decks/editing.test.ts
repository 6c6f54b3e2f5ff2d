import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../database/connection.ts";
import { deleteUnusedPictures } from "../pictures/queries.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf } from "../testing/live-site.ts";

const DAY = 24 * 60 * 60_000;
const content = (word, name = "Words") => ({ name, pairs: [{ a: { text: word }, b: { text: "猫" } }] });

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a save that names a revision replaces only that one, and one that names none replaces any", async () => {
    const site = await openSite({}, dialect);
    const ann = site.guest();
    const { id } = await ann.call("POST decks/pairs", { body: content("cat") });
    const { revision, ...opened } = await ann.call("GET decks/:id/editable", { id });
    expect(opened).toEqual({ id, ...content("cat") });

    const edits = [content("cat", "Renamed"), content("kitten")];
    const outcomes = await Promise.all(
      edits.map((edit) => refusalOf(ann.call("PUT decks/:id", { id, revision, body: edit }))),
    );
    expect(outcomes.toSorted((a, b) => a.localeCompare(b))).toEqual(["accepted", "deck-changed"]);
    const winner = edits[outcomes.indexOf("accepted")];
    expect(await ann.call("GET decks/:id", { id })).toEqual({ id, ...winner });

    // As after a reply that was lost.
    expect(await refusalOf(ann.call("PUT decks/:id", { id, revision, body: winner }))).toBe("accepted");
    expect(await refusalOf(ann.call("PUT decks/:id", { id, revision: "", body: content("tom") }))).toBe("deck-changed");
    expect(await ann.call("PUT decks/:id", { id, body: content("tom") })).toEqual({ id, ...content("tom") });
    expect(site.errors).toEqual([]);
  });

  test("a draft's picture is kept for a month, and a deleted deck's is not", async () => {
    const site = await openSite({}, dialect);
    const db = await openDatabase(site.place.settings);
    onTestFinished(() => db.destroy());
    const ann = site.guest();
    const png = await sharp({ create: { width: 9, height: 9, channels: 3, background: "red" } })
      .png()
      .toBuffer();
    const [inDraft, picture] = [
      (await ann.call("POST decks/picture", { body: new Blob([png]) })).id,
      (await ann.call("POST decks/picture", { body: new Blob([png]) })).id,
    ];
    const { id } = await ann.call("POST decks/pairs", {
      body: { name: "Red", pairs: [{ a: { picture }, b: { text: "red" } }] },
    });
    await ann.call("DELETE decks/:id", { id });

    await deleteUnusedPictures(db, site.date.now + 29 * DAY, 10);
    expect((await ann.call("GET me")).pictures).toEqual([inDraft]);
    await deleteUnusedPictures(db, site.date.now + 31 * DAY, 10);
    expect((await ann.call("GET me")).pictures).toEqual([]);
  });
});

test("only a deck's maker can open it for editing", async () => {
  const site = await openSite();
  const [ann, bo] = [site.guest(), site.guest()];
  const { id } = await ann.call("POST decks/pairs", { body: content("cat") });
  const asked = [id, "starter-adding", "missing"].map((each) =>
    refusalOf(bo.call("GET decks/:id/editable", { id: each })),
  );
  expect(await Promise.all(asked)).toEqual(["not-your-deck", "not-your-deck", "no-such-deck"]);
});
