import { BOT_NAMES, type Entrant } from "@tilerace/protocol";
import type { Race } from "@tilerace/engine";
import type { JSX } from "preact";
import { Avatar } from "./avatar.tsx";
import { racerColour, teamColour } from "./colours.ts";
import { Emoji } from "./emoji.tsx";
import { t } from "../platform/language/index.ts";

const TEAM_NAMES = ["red", "blue", "gold", "violet"] as const;

export type Named = Pick<Entrant, "name" | "avatar"> & { bot?: string; ghost?: boolean };

/** A bot's name, such as "Pip" or "Pip 2", is shown in the page's language. A person's stays as they wrote it. */
export function nameOf({ name, bot }: Named): string {
  const botName = bot ? BOT_NAMES.find((each) => each === name.split(" ")[0]) : undefined;
  return botName ? t(`bot.${botName}`) + name.slice(botName.length) : name || t("guest.nameless");
}

export function teamName(team: number): string {
  return t(`team.${TEAM_NAMES[team]!}`);
}

/** With teams, a racer wears the team's colour. */
export function colourIn({ setup }: Race, entrants: Entrant[], seat: number): string {
  return setup.rules.teams ? teamColour(setup.seats[seat]!.team) : racerColour(entrants[seat]!.colour);
}

export function RacerName({ entrant, isMe }: { entrant: Named; isMe?: boolean }): JSX.Element {
  return (
    <span class="racer-name">
      {entrant.bot && <Emoji name="robot" label={t("room.bot")} />}
      {entrant.ghost && <Emoji name="ghost" label={t("kind.ghost")} />}
      {!entrant.bot && !!entrant.avatar && <Avatar face={entrant.avatar} />}
      <bdi>{nameOf(entrant)}</bdi>
      {isMe && <small class="tag">{t("room.you")}</small>}
    </span>
  );
}
