import { isName } from "@tilerace/protocol";
import { namesOf } from "../names.ts";
import { shortNameOf } from "../players/short-name.ts";

/** The register's names, with a number after each that an earlier pupil has too. An erased pupil's stays empty. */
export function distinctNames(names: string[]): string[] {
  const registered = new Set(names.map((name) => name.toLowerCase()));
  const used = new Set<string>();
  return names.map((name) => {
    const isTaken = (each: string): boolean =>
      used.has(each.toLowerCase()) || (each !== name && registered.has(each.toLowerCase()));
    let distinct = name;
    for (let number = 2; name && isTaken(distinct); number++) distinct = `${name} ${number}`;
    used.add(distinct.toLowerCase());
    return distinct;
  });
}

/** Distinct names that fit a racer: the whole name, or else its first and last words, or else its beginning. */
export function racerNames(fullNames: string[]): string[] {
  const fitting = new Set(fullNames.filter(isName));
  const taken = [...fitting];
  return fullNames.map((fullName) => {
    if (!fullName || fitting.has(fullName)) return fullName;
    const words = fullName.split(" ");
    const ending = words.slice(1).slice(/^\d+$/.test(words.at(-1)!) ? -2 : -1);
    const choices = [[words[0], ...ending].join(" "), shortNameOf(fullName) ?? "?"].filter(isName);
    const wanted = choices.find((choice) => !taken.includes(choice)) ?? choices[0]!;
    const { name } = namesOf(
      { name: wanted, givenName: wanted, muted: false },
      { names: "filtered", language: "en" },
      taken,
      "",
    );
    taken.push(name);
    return name;
  });
}
