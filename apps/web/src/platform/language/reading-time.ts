import type { Millis } from "@tilerace/engine";

const PER_LETTER: Millis = 45;
/** A Chinese character says as much as a short word. */
const PER_CHARACTER: Millis = 220;

export function readingTime(text: string): Millis {
  const characters = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  return characters * PER_CHARACTER + (text.length - characters) * PER_LETTER;
}
