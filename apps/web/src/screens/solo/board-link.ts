import { PUZZLES, refuse, type Game, type Parsed, type SettingsRefusal, type Size } from "@tilerace/engine";

/** Reads a solo board's settings from a link: `size=12x7`, and any other setting by its own name. */
export function settingsFrom(game: Game, query: URLSearchParams): Parsed<Size, SettingsRefusal> {
  const puzzle = PUZZLES[game];
  const input: Record<string, unknown> = {};

  const size = query.get("size")?.normalize("NFKC");
  if (size) {
    const [, width, height] = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(size) ?? [];
    if (!width || !height) return refuse("bad-size");
    Object.assign(input, { width: Number(width), height: Number(height) });
  }
  // Only the game's own names are read, as chat apps add their own to a link.
  for (const name of Object.keys(otherThanSize(usualSettings(game)))) {
    const text = query.get(name)?.trim().toLowerCase();
    if (text) input[name] = /^\d+$/.test(text) ? Number(text) : text;
  }
  return puzzle.parseSettings(input, "solo");
}

/** The link to a solo board. It names only what differs from the usual. */
export function linkTo(game: Game, settings: Size, seed?: string): string {
  const usual = otherThanSize(usualSettings(game));
  const query = new URLSearchParams({
    ...(seed !== undefined && { seed }),
    size: `${settings.width}x${settings.height}`,
  });
  for (const [name, value] of Object.entries(otherThanSize(settings)))
    if (value !== usual[name]) query.set(name, String(value));
  return `play/${game}?${query}`;
}

function usualSettings(game: Game): Size {
  const parsed = PUZZLES[game].parseSettings({}, "solo");
  if (!parsed.ok) throw new Error(`The game "${game}" has no usual settings`);
  return parsed.value;
}

function otherThanSize({ width: _width, height: _height, ...others }: Size): Record<string, unknown> {
  return others;
}
