import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf } from "../testing/live-site.ts";

const content = (word, name = "Words") => ({ name, pairs: [{ a: { text: word }, b: { text: "猫" } }] });

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a save that names a revision replaces only that one, and one that names none replaces any", async () => {
    const site = await openSite({}, dialect);
    const ann = site.guest();
    const { id } = await ann.saveDeck(content("cat"));
    const { revision, ...opened } = await ann.editableDeck(id);
    expect(opened).toEqual({ id, ...content("cat") });

    const edits = [content("cat", "Renamed"), content("kitten")];
    const outcomes = await Promise.all(edits.map((edit) => refusalOf(ann.saveDeck(edit, id, revision))));
    expect(outcomes.toSorted((a, b) => a.localeCompare(b))).toEqual(["accepted", "deck-changed"]);
    const winner = edits[outcomes.indexOf("accepted")];
    expect(await ann.deck(id)).toEqual({ id, ...winner });

    // As after a reply that was lost.
    expect(await refusalOf(ann.saveDeck(winner, id, revision))).toBe("accepted");
    expect(await refusalOf(ann.saveDeck(content("tom"), id, ""))).toBe("deck-changed");
    expect(await ann.saveDeck(content("tom"), id)).toEqual({ id, ...content("tom") });
    expect(site.errors).toEqual([]);
  });
});

test("only a deck's maker can open it for editing", async () => {
  const site = await openSite();
  const [ann, bo] = [site.guest(), site.guest()];
  const { id } = await ann.saveDeck(content("cat"));
  const asked = [id, "starter-adding", "missing"].map((each) => refusalOf(bo.editableDeck(each)));
  expect(await Promise.all(asked)).toEqual(["not-your-deck", "not-your-deck", "no-such-deck"]);
});
