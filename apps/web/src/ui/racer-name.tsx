import { BOT_NAMES, type Entrant } from "@tilerace/protocol";
import type { Race } from "@tilerace/engine";
import type { JSX } from "preact";
import { Avatar } from "./avatar.tsx";
import { racerColour, teamColour } from "./colours.ts";
import { Emoji } from "./emoji.tsx";
import { t } from "../platform/language/index.ts";
import styles from "./racer-name.module.css";

const TEAM_NAMES = ["red", "blue", "gold", "violet"] as const;

export type Named = Pick<Entrant, "name" | "avatar"> & { bot?: string; isBotAccount?: boolean; ghost?: boolean };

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

export function RacerName(props: { entrant: Named; isMe?: boolean; class?: string }): JSX.Element {
  const { entrant, isMe, class: className = "" } = props;
  return (
    <span class={`${styles.racerName} ${className}`}>
      {(entrant.bot || entrant.isBotAccount) && <Emoji name="robot" label={t("room.bot")} />}
      {entrant.ghost && <Emoji name="ghost" label={t("kind.ghost")} />}
      {!entrant.bot && !!entrant.avatar && <Avatar face={entrant.avatar} />}
      <bdi class="ellipsis">{nameOf(entrant)}</bdi>
      {isMe && <small class="tag">{t("room.you")}</small>}
    </span>
  );
}
