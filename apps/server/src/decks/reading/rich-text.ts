import type { Cell } from "./sheet.ts";

/** A stretch of text in one style. The names are those of a workbook's fonts. */
export interface Run {
  text: string;
  vertAlign?: "superscript" | "subscript";
  strikethrough?: boolean;
}

const STROKE = "\u0336";
const POSITIONS = {
  superscript: { sign: "^", forms: formsOf("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵝᵞᵟᶿᵠᵡᵊᵑ") },
  subscript: { sign: "_", forms: formsOf("₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓᵦᵧᵨᵩᵪₔ") },
};
/** These look right unchanged in a superscript. */
const ALREADY_RAISED = /[\s\p{M}®™°′″'*]/u;

/** Plain text that means the same: `10²`, `H₂O`, and `e^(iπ)` where Unicode has no raised form. */
export function cellOf(runs: Run[]): Cell {
  const visible = runs.filter(({ text }) => text.trim());
  if (visible.length > 0 && visible.every((run) => run.strikethrough))
    return { text: runs.map(positionedText).join(""), fault: "struck" };
  const struck = (text: string): string => text.replaceAll(/\S\p{M}*/gu, `$&${STROKE}`);
  return { text: runs.map((run) => (run.strikethrough ? struck(positionedText(run)) : positionedText(run))).join("") };
}

function positionedText({ text, vertAlign }: Run): string {
  if (!vertAlign) return text;
  const { sign, forms } = POSITIONS[vertAlign];
  const moved = Array.from(text.normalize("NFD").replaceAll(/[-–]/g, "−"), (character) =>
    ALREADY_RAISED.test(character) ? character : forms.get(character),
  );
  return moved.includes(undefined) ? text.replace(/\S(?:.*\S)?/s, `${sign}($&)`) : moved.join("");
}

/** Maps each plain character to its raised or lowered form. */
function formsOf(characters: string): Map<string, string> {
  return new Map(Array.from(characters, (form) => [form.normalize("NFKC"), form]));
}
