import { puzzleOf, settingsOrThrow, type BoardSettings, type Game, type SettingsRefusal } from "@tilerace/engine";
import { withoutSentence } from "../platform/link-text.ts";

/** A refusal names the setting at fault, if that setting is invalid on its own. */
export type LinkedSettings<G extends Game> =
  | { ok: true; value: BoardSettings<G>; given: Partial<BoardSettings<G>> }
  | { ok: false; reason: SettingsRefusal; setting?: string };

/** Reads a solo board's settings from a link: `size=12x7`, and any other setting by its own name. */
export function settingsFrom<G extends Game>(game: G, query: URLSearchParams): LinkedSettings<G> {
  const puzzle = puzzleOf(game);
  const given = new Map<string, string | number | true>();

  const size = query.get("size")?.normalize("NFKC");
  if (size) {
    const [, width, height] = /^\s*(\d+)\s*[x×*]\s*(\d+)(?![a-z]|[.,]?\d)/i.exec(size) ?? [];
    if (!width || !height) return { ok: false, reason: "bad-size" };
    given.set("width", Number(width)).set("height", Number(height));
  }
  // Only the game's own names are read, as chat apps add their own to a link.
  for (const setting of puzzle.settingNames) {
    const typed = query.get(setting)?.trim();
    if (!typed) continue;
    const text = withoutSentence(typed).toLowerCase();
    // An id can be all digits by chance.
    const value = /^\d{1,9}$/.test(text) ? Number(text) : text === "true" || text;
    const alone = puzzle.parseSettings({ [setting]: value }, "solo");
    if (!alone.ok && alone.reason === "bad-settings") return { ...alone, setting };
    given.set(setting, value);
  }
  const input = Object.fromEntries(given) as Partial<BoardSettings<G>>;
  const parsed = puzzle.parseSettings(input, "solo");
  return parsed.ok ? { ...parsed, given: input } : parsed;
}

/** The link to a solo board, omitting default settings. The seed is never last, as it may end in punctuation. */
export function linkTo<G extends Game>(game: G, settings: BoardSettings<G>, seed?: string): string {
  const usual = queryOf(game, defaultSettings(game));
  const query = new URLSearchParams({
    ...(seed !== undefined && { seed }),
    size: `${settings.width}x${settings.height}`,
  });
  for (const [name, text] of queryOf(game, settings)) if (text !== usual.get(name)) query.set(name, text);
  return `play/${game}?${query}`;
}

export function defaultSettings<G extends Game>(game: G): BoardSettings<G> {
  return settingsOrThrow(puzzleOf(game).parseSettings({}, "solo"), {});
}

/** Every setting but the size, as a link writes it. */
function queryOf(game: Game, settings: BoardSettings): Map<string, string> {
  const named = Object.entries(settings).filter(([name]) => puzzleOf(game).settingNames.includes(name));
  return new Map(named.map(([name, value]) => [name, String(value)]));
}
