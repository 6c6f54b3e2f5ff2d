import { type TeamPoints } from "@tilerace/engine";
import type { JSX } from "preact";
import { teamColour } from "../../ui/colours.ts";
import { t } from "../../platform/language/index.ts";
import { teamName } from "../../ui/racer-name.tsx";
import { teamPointsText } from "./outcome.ts";
import standingsStyles from "../standings.module.css";
import styles from "./team-points.module.css";

export function TeamPointsList({ teams }: { teams: TeamPoints[] }): JSX.Element | null {
  if (teams.length === 0) return null;
  const most = Math.max(...teams.map(({ points }) => points)) || 1;
  return (
    <ol class={styles.teams} aria-label={t("settings.teams")}>
      {teams.map(({ team, points, isWins }) => (
        <li key={team} style={{ "--colour": teamColour(team) }}>
          <b>{teamName(team)}</b>
          <span class={standingsStyles.bar} style={{ "--share": points / most }} />
          {teamPointsText({ points, isWins })}
        </li>
      ))}
    </ol>
  );
}
