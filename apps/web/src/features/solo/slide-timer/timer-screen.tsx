import { readScramble } from "@tilerace/engine";
import type { JSX } from "preact";
import { isFewestQuery } from "../../../practice/category.ts";
import { BadLink, settingsFaultText } from "../bad-link.tsx";
import { useLinkedBoard } from "../../../practice/last-board.ts";
import type { Deal } from "../solo-game.ts";
import { dealGivenSolve, dealSolve } from "./deals.ts";
import { SlideTimer } from "./timer.tsx";
import { faultText, scrambleIn } from "../../../practice/notation.ts";

/** Slide alone, on what the link asks for: a kind of board, a seed or a scramble. */
export default function TimerScreen(): JSX.Element {
  const { query, read } = useLinkedBoard("slide");
  if (!read.ok) return <BadLink game="slide" text={settingsFaultText("slide", query, read)} />;

  const scramble = query.has("scramble") ? readScramble(scrambleIn(query)) : undefined;
  if (scramble && !scramble.ok) return <BadLink game="slide" text={faultText(scramble)} />;

  const first = (): Deal<"slide"> =>
    scramble ? dealGivenSolve(read.value, scramble.value) : dealSolve(read.value, query.get("seed") ?? undefined);
  return <SlideTimer first={first} isFewest={isFewestQuery(query)} isGiven={scramble !== undefined} />;
}
