import type { Scoreboard } from "@tilerace/protocol";
import type { JSX } from "preact";
import { racerColour } from "../../ui/colours.ts";
import { t } from "../../platform/language/index.ts";
import { RacerName } from "../../ui/racer-name.tsx";
import placeStyles from "../../race/place.module.css";
import styles from "./contest-table.module.css";

/** Below these, only the player's own row is shown. */
const MAX_ROWS = 8;

interface ContestTableProps {
  contest: Scoreboard;
  /** The member who is looking. */
  me?: string;
  isProjected?: boolean;
}

/** The points of a contest, as its report has them. */
export function ContestTable({ contest, me, isProjected }: ContestTableProps): JSX.Element {
  const { format, played, rounds, standings } = contest;
  const ofRoom =
    format === "party" ? t("party.after", { played, all: rounds }) : t("standings.pointsAfter", { played });
  const title = format === "party" || format === "room" ? ofRoom : t("race.standings");
  return (
    <section class={styles.table} data-part="contest-table">
      <h3 class="quiet">{title}</h3>
      <ol aria-label={title}>
        {standings
          .filter(({ member }, index) => isProjected || index < MAX_ROWS || member === me)
          .map((standing) => {
            const { member, colour, place, points, gained } = standing;
            return (
              <li
                key={member}
                style={{ "--colour": racerColour(colour), "--share": points / (standings[0]!.points || 1) }}
              >
                <b class={`center ${placeStyles.place}`}>{place}</b>
                <RacerName entrant={standing} isMe={member === me} />
                <small>{gained ? `+${gained}` : ""}</small>
                <b>{points}</b>
              </li>
            );
          })}
      </ol>
    </section>
  );
}
