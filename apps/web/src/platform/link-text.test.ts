import { describe, expect, test } from "vitest";
import { settingsFrom } from "../games/board-link.ts";
import { readLink, withoutSentence } from "./link-text.ts";

/** As a browser hands it over, escapes and all. */
function opened(link) {
  const { pathname, search } = new URL(`http://game.test/${link}`);
  return readLink(pathname.slice(1), search);
}

const LEFTOVERS = [
  ...`. ... … , ; : ! ? !? ) ). ] } > " ' ” ’ » * ** _ __ ~ \` | - --see — 。 ， 、 ！ ？ ） 」 】 》 ，快来 快来 ، । 🎉 ❤️`.split(
    " ",
  ),
  ..."%2E %29. %E3%80%82 %E3%80 %252E %20 %0A &quot; &utm_source=chat ?fbclid=a_b-c #top".split(" "),
  " see you there",
  "\u00A0",
  "\u200B",
  "\u200E.",
  "\u2069",
  "\uFEFF",
  "](http://game.test/)",
];

describe.each([
  "r/BC34DF",
  "r/BC34DF/watch",
  "r/BC34DF/projector",
  "replay/0a1b2c3d4e5f6g7h8i9j0k1m",
  "player/0a1b2c3d4e5f",
  "device/BC34-DF67",
  "daily/slide",
  "watch/tv",
])("%s", (path) => {
  test("is itself whatever follows it", () => {
    const misread = [...LEFTOVERS, "/", "/."].filter((leftover) => opened(path + leftover).path !== path);
    expect(misread).toEqual([]);
  });

  test("is itself with marks for wrapping inside it, and escaped whole", () => {
    expect(opened(path.replaceAll(/.../g, "$&\u200B")).path).toBe(path);
    expect(opened(encodeURIComponent(path)).path).toBe(path);
  });
});

describe.each([
  ["link", "size=8x5", { width: 8, height: 5 }],
  ["link", "size=8x5&gravity=apart-x", { width: 8, height: 5, gravity: "apart-x" }],
  ["link", "size=8x5&faces=7", { width: 8, height: 5, faces: 7 }],
  ["slide", "size=3x5&picture=reef", { width: 3, height: 5, picture: "reef" }],
])("a %s board with %s", (game, query, settings) => {
  const link = `play/${game}?seed=Why%3F+%E5%A5%BD.&${query}`;

  test("keeps its settings, and its seed to the last full stop, whatever becomes of the link", () => {
    const forms = [...LEFTOVERS.map((leftover) => link + leftover), link.replaceAll("&", "&amp;")];
    for (const form of forms) {
      const read = opened(form);
      expect([form, read.path, read.query.get("seed"), settingsFrom(game, read.query).value]).toMatchObject([
        form,
        `play/${game}`,
        "Why? 好.",
        settings,
      ]);
    }
  });

  test("is read when the whole link is escaped", () => {
    const read = opened(encodeURIComponent(`play/${game}?seed=abc&${query}`));
    expect([read.query.get("seed"), settingsFrom(game, read.query).value]).toMatchObject(["abc", settings]);
  });
});

test("a replay's pause and a room's flag outlast a full stop", () => {
  expect(withoutSentence(opened("replay/abc?pause=1-2500).").query.get("pause"))).toBe("1-2500");
  expect(opened("r/BC34DF?ready.").query.has("ready")).toBe(true);
});

test.each(["r/BC3 4DF", "r/BC3-4DF.", "r/ＢＣ３４ＤＦ"])("%s is the room's own path", (link) => {
  expect(opened(link).path).toBe("r/BC34DF");
});

test.each([")", "。", "，快来", "?fbclid=a"])("the site's own link, followed by %s, is the home page", (leftover) => {
  expect(opened(leftover).path).toBe("");
});

test.each([
  ["%", "%"],
  ["me%zz", "me%zz"],
  ["%E0%A4%A", "\uFFFD%A"],
  ["replay/你好", "replay/你好"],
])("%s is not taken for another page", (link, path) => {
  expect(opened(link).path).toBe(path);
});
