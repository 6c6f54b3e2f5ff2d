import { writeScramble, type Grid, type NotationFault } from "@tilerace/engine";
import { t } from "../platform/language/index.ts";
import { withMode } from "./category.ts";

export function faultText({ reason, detail }: NotationFault): string {
  return t(`notation.faults.${reason}`, { detail });
}

/** A scramble ends in a digit. Text after the last digit came from the sentence around the link, and is dropped. */
export function scrambleIn(query: URLSearchParams): string {
  const text = (query.get("scramble") ?? "").normalize("NFKC");
  return /^.*\d/s.exec(text)?.[0] ?? text;
}

function queryOf(position: Grid): string {
  return `scramble=${writeScramble(position).replaceAll(" ", "+")}`;
}

/** How a given scramble is played. */
export interface PlayOptions {
  isFewest: boolean;
  picture: string;
  blindfold?: boolean;
}

export function playLink(position: Grid, { isFewest, picture, blindfold }: PlayOptions): string {
  const settings = [picture !== "auto" && `picture=${picture}`, blindfold && "blindfold=true"].filter(Boolean);
  return withMode(`play/slide?${[queryOf(position), ...settings].join("&")}`, { isFewest });
}

/** The solution is in the fragment, as a large board's is longer than a server lets a request be. */
export function reviewLink(position: Grid, solution: string): string {
  return `review?${queryOf(position)}#${solution}`;
}
