import { puzzleOf, refuse, type BoardSettings, type Game, type Parsed, type SettingsRefusal } from "@tilerace/engine";

/** Reads a solo board's settings from a link: `size=12x7`, and any other setting by its own name. */
export function settingsFrom<G extends Game>(
  game: G,
  query: URLSearchParams,
): Parsed<BoardSettings<G>, SettingsRefusal> {
  const given = new Map<string, string | number>();

  const size = query.get("size")?.normalize("NFKC");
  if (size) {
    const [, width, height] = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(size) ?? [];
    if (!width || !height) return refuse("bad-size");
    given.set("width", Number(width)).set("height", Number(height));
  }
  // Only the game's own names are read, as chat apps add their own to a link.
  for (const name of queryOf(usualSettings(game)).keys()) {
    const text = query.get(name)?.trim().toLowerCase();
    if (text) given.set(name, /^\d+$/.test(text) ? Number(text) : text);
  }
  return puzzleOf(game).parseSettings(Object.fromEntries(given), "solo");
}

/** The link to a solo board. It names only what differs from the usual. */
export function linkTo<G extends Game>(game: G, settings: BoardSettings<G>, seed?: string): string {
  const usual = queryOf(usualSettings(game));
  const query = new URLSearchParams({
    ...(seed !== undefined && { seed }),
    size: `${settings.width}x${settings.height}`,
  });
  for (const [name, text] of queryOf(settings)) if (text !== usual.get(name)) query.set(name, text);
  return `play/${game}?${query}`;
}

function usualSettings<G extends Game>(game: G): BoardSettings<G> {
  const parsed = puzzleOf(game).parseSettings({}, "solo");
  if (!parsed.ok) throw new Error(`The game "${game}" has no usual settings`);
  return parsed.value;
}

/** Every setting but the size, as a link writes it. */
function queryOf({ width: _width, height: _height, ...others }: BoardSettings): Map<string, string> {
  return new Map(Object.entries(others).map(([name, value]) => [name, String(value)]));
}
