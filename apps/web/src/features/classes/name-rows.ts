import { hasAtMost, isVisible, MAX_PUPIL_NAME_LENGTH, normalizeText } from "@tilerace/protocol";

/** One name of a list, as the preview shows it. */
export interface NameRow {
  /** It outlasts an edit of the list's other lines. */
  key: string;
  /** The name in its field. */
  text: string;
  isKept: boolean;
  warning?: "invalid" | "in-class" | "repeated" | "numbered";
}

const comparable = (name: string): string => normalizeText(name).toLowerCase();

/** Gives 0 the first time that it is called with a text, then 1, and so on. */
function counter(): (text: string) => number {
  const counts = new Map<string, number>();
  return (text) => counts.set(text, (counts.get(text) ?? -1) + 1).get(text)!;
}

/**
 * Applies the teacher's corrections. A name that is in the class already is left out unless she has put it back, so
 * that a whole register can be read again for its newcomers.
 */
export function rowsOf(names: string[], corrections: Record<string, string | null>, inClass: string[]): NameRow[] {
  const present = inClass.map(comparable);
  const countInClass = (name: string): number => present.filter((each) => each === comparable(name)).length;
  const [countRead, countKept] = [counter(), counter()];
  return names.map((name) => {
    const namesakes = countRead(name);
    const key = `${namesakes} ${name}`;
    const correction = corrections[key];
    // Otherwise their cards and their rows in the grid would look the same.
    const numbered = namesakes > 0 ? `${name} ${namesakes + 1}` : name;
    const text = correction ?? numbered;
    const compared = comparable(text);
    const isInClass = present.includes(compared) || (text === numbered && namesakes < countInClass(name));
    if (correction === null || (correction === undefined && isInClass))
      return { key, text, isKept: false, warning: isInClass ? "in-class" : undefined };

    const isRepeated = countKept(compared) > 0;
    const isValid = isVisible(normalizeText(text)) && hasAtMost(MAX_PUPIL_NAME_LENGTH, normalizeText(text));
    const warning = !isValid ? "invalid" : isInClass ? "in-class" : isRepeated ? "repeated" : undefined;
    const isNumbered = namesakes > 0 && text === numbered;
    return { key, text, isKept: true, warning: warning ?? (isNumbered ? "numbered" : undefined) };
  });
}
