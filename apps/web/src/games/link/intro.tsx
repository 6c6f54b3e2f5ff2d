import { boardOfGrid, type LinkSettings } from "@tilerace/engine";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import type { GameIntro } from "../intros.ts";
import { LinkDrawing } from "./drawing.tsx";
import styles from "../lesson.module.css";

/** The foxes, face 2, link with no turn, one and two. */
const EXAMPLES = [
  { turns: "straight", cells: [1, 3, 4, 2, 0, 2] },
  { turns: "oneTurn", cells: [2, 0, 0, 3, 1, 2] },
  { turns: "twoTurns", cells: [2, 1, 2, 4, 3, 5] },
] as const;

export const intro: GameIntro<"link"> = { game: "link", emoji: "star", Lesson };

function Lesson({ settings }: { settings?: LinkSettings }): JSX.Element | null {
  if (settings?.paths === "free") return null;
  return (
    <div class={styles.lesson}>
      {EXAMPLES.map(({ turns, cells }) => (
        <figure key={turns} class="grow">
          <LinkDrawing
            board={boardOfGrid({ width: 3, height: 2, cells: [...cells] }, [], "none")}
            move={[cells.indexOf(2), cells.lastIndexOf(2)]}
          />
          <figcaption class="quiet small">{t(`link.lesson.${turns}`)}</figcaption>
        </figure>
      ))}
    </div>
  );
}
