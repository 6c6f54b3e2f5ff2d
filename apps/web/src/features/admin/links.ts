import { withoutSentence } from "../../platform/link-text.ts";

/** What the evidence page is about, by id. It needs at least one of the two. */
export interface Subject {
  race?: string;
  player?: string;
}

export function evidenceLink({ race, player }: Subject): string {
  return `admin?${new URLSearchParams({ ...(race && { race }), ...(player && { player }) })}`;
}

export function subjectIn(query: URLSearchParams): Subject | undefined {
  const [race, player] = ["race", "player"].map(
    (name) => withoutSentence(query.get(name) ?? "").toLowerCase() || undefined,
  );
  return race || player ? { race, player } : undefined;
}

/** The race's id in a replay's link, or the id itself. */
export function raceIdIn(text: string): string | undefined {
  return (
    /\breplay\/([\w-]+)/.exec(text) ??
    /[?&](?:race|replay)=([\w-]+)/.exec(text) ??
    /^\s*([\w-]+)\s*$/.exec(text)
  )?.[1];
}
