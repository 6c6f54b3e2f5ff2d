/** The English files define the keys. Files may share a branch, such as `game`, so that a game's texts stay together. */
type English = typeof import("./texts/en/broadcast.json") &
  typeof import("./texts/en/challenges.json") &
  typeof import("./texts/en/classes.json") &
  typeof import("./texts/en/coach.json") &
  typeof import("./texts/en/common.json") &
  typeof import("./texts/en/contests.json") &
  typeof import("./texts/en/decks.json") &
  typeof import("./texts/en/duel.json") &
  typeof import("./texts/en/fair-play.json") &
  typeof import("./texts/en/help.json") &
  typeof import("./texts/en/homework.json") &
  typeof import("./texts/en/ladder.json") &
  typeof import("./texts/en/link.json") &
  typeof import("./texts/en/players.json") &
  typeof import("./texts/en/race.json") &
  typeof import("./texts/en/refusals.json") &
  typeof import("./texts/en/rooms.json") &
  typeof import("./texts/en/sign-in.json") &
  typeof import("./texts/en/slide.json") &
  typeof import("./texts/en/solo.json") &
  typeof import("./texts/en/starter-decks.json") &
  typeof import("./texts/en/tiles.json");

type PathsIn<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${PathsIn<Tree[Name]>}`;
}[keyof Tree & string];

type WithoutPlural<Path> = Path extends `${infer Key}_${Intl.LDMLPluralRule}` ? Key : Path;

/** A text's dotted path, without its plural suffix. Numbered lists are open, as a number has no literal type to check. */
export type TextKey = WithoutPlural<PathsIn<English>> | `${`tiles.${string}` | "generatedName.moods"}.${number}`;
