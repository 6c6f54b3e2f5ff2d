import { range, seeded } from "@tilerace/engine";
import type { JSX } from "preact";
import { racerColour } from "./colours.ts";
import styles from "./confetti.module.css";

const PIECES = 56;

/** Falls once over the whole window. With reduced motion it never shows. */
export function Confetti(): JSX.Element {
  const random = seeded("confetti");
  return (
    <div class={styles.confetti} aria-hidden>
      {range(PIECES).map((piece) => (
        <i
          key={piece}
          style={{
            "--x": random(),
            "--random": random(),
            "--delay": random(),
            "--direction": piece % 2 ? 1 : -1,
            background: racerColour(piece % 8),
          }}
        />
      ))}
    </div>
  );
}
