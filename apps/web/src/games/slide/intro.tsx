import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import type { GameIntro } from "../intros.ts";
import lessonStyles from "../lesson.module.css";
import styles from "./intro.module.css";

const EXAMPLES = [
  { stage: "before", cells: [1, 2, 3, 0, 4, 5] },
  { stage: "after", cells: [1, 2, 3, 4, 5, 0] },
] as const;

export const intro: GameIntro<"slide"> = { game: "slide", emoji: "puzzle", Lesson };

function Lesson(): JSX.Element {
  return (
    <div class={lessonStyles.lesson}>
      {EXAMPLES.map(({ stage, cells }) => (
        <figure key={stage} class="grow">
          <div class={styles.board} aria-hidden>
            {cells.map((tile) =>
              tile === 0 ? (
                <span key={tile} />
              ) : (
                <b key={tile} data-moving={tile > 3}>
                  {tile}
                </b>
              ),
            )}
          </div>
          <figcaption class="quiet small">{t(`slide.lesson.${stage}`)}</figcaption>
        </figure>
      ))}
    </div>
  );
}
