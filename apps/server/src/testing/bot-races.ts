import { conflictInRules, CLASSIC_RULES, GAMES, MODE_NAMES, PUZZLES } from "@tilerace/engine";

const VARIANTS = Object.entries({
  ...Object.fromEntries(MODE_NAMES.map((mode) => [mode, { mode }])),
  items: { items: true },
  teams: { teams: true },
});

/** Every game in every way that it can be raced, as a name and a room's settings. */
export const WAYS_TO_RACE = GAMES.flatMap((game) =>
  VARIANTS.filter(([, rules]) => !conflictInRules(PUZZLES[game], { ...CLASSIC_RULES, ...rules })).map(
    ([name, rules]) => [`${game}-${name}`, { game, rules }],
  ),
);

export function startBots({ match }, strengths = ["expert", "keen", "expert"]) {
  const refusal = match.start(strengths.map((strength) => match.roster.addBot(strength)));
  if (refusal) throw new Error(refusal);
}
