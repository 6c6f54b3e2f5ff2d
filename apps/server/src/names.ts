import { seeded } from "@tilerace/engine";
import { preferredLanguage } from "@tilerace/locales";
import { TRANSLATORS } from "@tilerace/locales/read";
import {
  charactersOf,
  generateName,
  MAX_NAME_LENGTH,
  nameIn,
  type NameRefusal,
  type RoomSettings,
} from "@tilerace/protocol";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

/** A generated name that is taken is drawn again so often, and then gets a number. */
const DRAWS = 40;

const rudeWords = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** What may stand before and after a rude stem within one word, as in "dumbass" and "shitty". */
const PREFIX = /^(?:x*|big|bull|dumb|dip|fat|jack|mother|smart|suck|ur|my|your)$/;
const SUFFIX =
  /^(?:x*|[sz]|e|es|ed|ers?|ing|i?ty|y|ie|ion|(?:hole|head|face|bag|hat|wad|sucker|licker|lord)s?|you|off)$/;
/** These are part of nobody's real name. */
const RUDE_ANYWHERE = /fuck|bitch|nigger/;

export interface Named {
  /** What everyone sees. */
  name: string;
  /** What they call themselves, where that is not `name`. */
  ownName?: string;
  /** From whoever is in charge. It outranks their own. */
  givenName?: string;
  muted: boolean;
  /** A pupil cannot change their own name. */
  isPupil?: boolean;
}

export type NameRules = Pick<RoomSettings, "names" | "language">;

/** Someone's two names, under the rules and apart from the names that are `taken`. The same `seed` generates the same one. */
export function namesOf(
  { name, ownName = name, givenName }: Named,
  rules: NameRules,
  taken: string[],
  seed: string,
): Pick<Named, "name" | "ownName"> {
  const keys = new Set(taken.map(keyOf));
  const isFree = (each: string): boolean => !keys.has(keyOf(each));
  const isHidden = rules.names === "generated" || (rules.names === "filtered" && isRude(ownName));

  const wanted = givenName ?? (isHidden ? generated(rules, seed, isFree) : ownName);
  let shown = wanted;
  for (let number = 2; !isFree(shown); number++) shown = numbered(wanted, number);
  return { name: shown, ownName: shown === ownName ? undefined : ownName };
}

/** Why someone may not change their own name to this. */
export function refusalOfName(named: Named, name: string, rules: NameRules, taken: string[]): NameRefusal | undefined {
  if (named.muted) return "muted";
  if (isNameFixed(named, rules)) return "name-fixed";
  if (rules.names === "filtered" && isRude(name)) return "rude-name";
  return isTaken(name, taken) ? "name-taken" : undefined;
}

export function isNameFixed({ givenName, isPupil = false }: Named, rules: NameRules): boolean {
  return isPupil || givenName !== undefined || rules.names === "generated";
}

export function isTaken(name: string, taken: string[]): boolean {
  return taken.map(keyOf).includes(keyOf(name));
}

/** Names that differ only in case, width, spaces or unseen signs are one name. */
function keyOf(name: string): string {
  return plain(name).replaceAll(/\s/g, "");
}

function plain(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/\p{Default_Ignorable_Code_Point}/gu, "");
}

/** In English. A word is also found where capitals alone set it apart, and where it is spelt out with gaps. */
function isRude(name: string): boolean {
  const apart = plain(name.replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
  const joined = plain(name).replaceAll(/(?<=(?<!\p{L})\p{L})[\s\p{P}]+(?=\p{L}(?!\p{L}))/gu, "");
  return [plain(name), apart, joined].some((text) => RUDE_ANYWHERE.test(text) || hasRudeWord(text));
}

/** The library finds stems, also inside names such as Harshit and Cummings. Only a whole word counts. */
function hasRudeWord(text: string): boolean {
  return rudeWords.getAllMatches(text).some((match) => {
    const stem = text.slice(match.startIndex, match.endIndex + 1);
    const [before] = /\p{Script=Latin}*$/u.exec(text.slice(0, match.startIndex))!;
    const [after] = /^\p{Script=Latin}*/u.exec(text.slice(match.endIndex + 1))!;
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord;
    const suffix = after.replace(/^(.)\1*/u, (run, letter) => (stem.endsWith(letter as string) ? "" : run));
    return PREFIX.test(before) && (SUFFIX.test(suffix) || stem + after === word);
  });
}

/** A generated name in the first of these languages that we have. */
export function randomName(languages: string[]): string {
  return nameIn(TRANSLATORS[preferredLanguage(languages)], generateName(Math.random));
}

function generated({ language }: NameRules, seed: string, isFree: (name: string) => boolean): string {
  const random = seeded(seed);
  for (let draws = 1; ; draws++) {
    const name = nameIn(TRANSLATORS[language], generateName(random));
    if (isFree(name) || draws === DRAWS) return name;
  }
}

function numbered(name: string, number: number): string {
  const ending = ` ${number}`;
  const room = MAX_NAME_LENGTH - ending.length;
  const kept = name.length <= room ? [name] : charactersOf(name);
  return kept.slice(0, room).join("").trimEnd() + ending;
}
