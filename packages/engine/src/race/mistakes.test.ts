import { expect, test } from "vitest";
import { boardOf, confusionsIn, fold, link, pairsConfused, pairsLeftFor, range, seeded, shuffled } from "../index.ts";
import { dealDeck, deckOf, numberedDeck } from "../testing/decks.ts";
import { startRace } from "../testing/races.ts";

function raceOn(deck, settings, rules) {
  const dealt = dealDeck(deck, settings);
  const run = startRace({ board: dealt.board, rules });
  const answer = (seat, at, ...texts) => run.act(seat, at, { type: "move", tiles: texts.map(dealt.tileOf) });
  return Object.assign(run, { answer, hand: dealt.hand, seenOn: dealt.seenOn });
}

const WORDS = deckOf("cat=猫 dog=狗 cow=牛 pig=猪");

test("a wrong pair is on record, ends the combo, and costs a pause that grows up to ten seconds", () => {
  const run = raceOn(WORDS);
  run.answer(0, 100, "pig", "猪");
  const pauses = [];
  for (let at = 200; pauses.length < 7; at = run.race.racers[0].pausedUntil) {
    expect(run.answer(0, at, "cat", "狗")).toBeUndefined();
    pauses.push(run.race.racers[0].pausedUntil - at);
    expect(run.answer(0, at + pauses.at(-1) - 1, "cat", "猫")).toBe("paused");
  }
  expect(pauses).toEqual([2000, 4000, 6000, 8000, 10_000, 10_000, 10_000]);
  expect(run.race.racers[0]).toMatchObject({ steps: 1, score: 100, combo: { length: 0 } });
  expect(run.answer(0, run.race.racers[0].pausedUntil, "cat", "猫")).toBeUndefined();
  expect(fold(run.setup, run.log).race).toEqual(run.race);
});

test("in Grab only the one who was wrong waits, and a pair that a rival took first costs nothing", () => {
  const run = raceOn(WORDS, {}, { mode: "grab" });
  run.answer(0, 100, "cat", "狗");
  expect(run.answer(1, 101, "cat", "猫")).toBeUndefined();
  expect(run.answer(1, 102, "cat", "狗")).toBe("no-tile");
  expect(run.race.racers.map(({ mistakes }) => mistakes?.length)).toEqual([1, undefined]);
});

test("turning a tile over is no mistake", () => {
  const { board, seenOn } = dealDeck(WORDS);
  const [cat, dog] = ["cat", "狗"].map((text) => seenOn(board).findIndex((seen) => seen.text === text));
  const hidden = { ...board, faceDown: [board.tiles[dog]] };
  expect([link.play(hidden, [cat, dog]).reason, link.play(hidden, [dog, cat]).reason]).toEqual([
    "different-faces",
    "wrong-pair",
  ]);
});

test("guessing, even with each right answer shown, is on average slower than a child who knows", () => {
  const times = range(20).map((trial) => {
    const run = raceOn(numberedDeck(12));
    const random = seeded(`guess ${trial}`);
    let at = 0;
    for (const pair of range(12)) {
      const left = run.seenOn(boardOf(run.race, 0)).filter((seen) => seen?.side === "b");
      run.answer(0, (at += 1000), `q${pair}`, shuffled(left, random)[0].text);
      if (run.race.racers[0].steps === pair)
        run.answer(0, (at = run.race.racers[0].pausedUntil + 1000), `q${pair}`, `a${pair}`);
    }
    return run.race.racers[0].finishedAt;
  });
  expect(times.reduce((sum, time) => sum + time) / times.length).toBeGreaterThan(12 * 6500);
});

test("the review says what was confused with what, by whom, and what was never reached", () => {
  const run = raceOn(WORDS);
  run.answer(0, 0, "cow", "猪");
  run.answer(1, 0, "cat", "牛");
  run.answer(0, 10_000, "cat", "狗");
  run.answer(1, 10_000, "cat", "狗");
  run.answer(0, 20_000, "cat", "猫");

  const lines = confusionsIn(run.race, run.hand, [0, 1]).flatMap(({ pair, count, mixUps }) =>
    mixUps.map((mixUp) => `${pair.a.text} (${count}) for ${mixUp.side.text} ×${mixUp.count} by ${mixUp.seats.join()}`),
  );
  expect(lines).toEqual(["cat (3) for 狗 ×2 by 0,1", "cat (3) for 牛 ×1 by 1", "cow (1) for 猪 ×1 by 0"]);
  const words = (pairs) => pairs.map(({ a }) => a.text);
  expect(words(pairsConfused(confusionsIn(run.race, run.hand, [1])))).toEqual(["cat", "cow", "dog"]);
  expect(words(pairsLeftFor(run.race, run.hand, 0))).toEqual(["dog", "cow", "pig"]);
});
