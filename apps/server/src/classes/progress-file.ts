import { accuracyOf } from "@tilerace/engine";
import { textOfPair, type Cell, type ClassProgress, type ConfusedPair, type Tally } from "@tilerace/protocol";
import type { Sheet } from "../xlsx.ts";

const TALLY_TITLES = ["boards", "correct", "mistakes", "accuracy %", "homework done", "homework set"];

/** A header, and a row for each pupil: their totals, and then each week under the date of its Monday. */
export function progressSheetOf({ weeks, pupils }: ClassProgress): Sheet {
  const header = ["Total", ...weeks].flatMap((period) => TALLY_TITLES.map((title) => `${period} ${title}`));
  const rows = pupils.map((pupil) => [pupil.name, ...[pupil.total, ...pupil.weeks].flatMap(cellsOf)]);
  return { name: "Progress", rows: [["Name", ...header], ...rows] };
}

export function missedSheetOf(missed: ConfusedPair[]): Sheet {
  const rows = missed.map(({ deck, pair, correct, mistakes, pupils, mixUps }) => {
    const confused = mixUps.map((mixUp) => `${textOfPair(mixUp.pair)} (${mixUp.count})`).join("; ");
    return [deck.name, textOfPair(pair), mistakes, correct, pupils, confused];
  });
  return { name: "Missed pairs", rows: [["Deck", "Pair", "Mistakes", "Correct", "Pupils", "Confused with"], ...rows] };
}

function cellsOf({ boards, correct, mistakes, homeworkDone, homeworkSet }: Tally): Cell[] {
  return [boards, correct, mistakes, accuracyOf({ correct, mistakes }), homeworkDone, homeworkSet];
}
