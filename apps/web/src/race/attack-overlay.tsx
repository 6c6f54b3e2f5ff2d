import type { RaceView } from "@tilerace/client";
import type { Racer, TimedAttack } from "@tilerace/engine";
import type { JSX } from "preact";
import { Emoji } from "../ui/emoji.tsx";
import { usePolled } from "../ui/use-time.ts";
import styles from "./attack-overlay.module.css";

/** Shows the attacks on a board until they wear off. The warning is only a border, as play goes on. */
export function AttackOverlay({ view, racer }: { view: RaceView; racer: Racer }): JSX.Element {
  const stageOf = ({ item, landsAt, endsAt }: TimedAttack): string =>
    view.now() < landsAt ? "coming" : view.now() < endsAt ? item : "";
  const stages = new Set(usePolled(() => racer.troubles.map(stageOf).join()).split(","));
  if (racer.extraPairs) stages.add("coming");
  return (
    <>
      {[...stages].filter(Boolean).map((stage) => (
        <div key={stage} class={`center ${styles.attack}`} data-attack={stage}>
          {stage === "freeze" && <Emoji name="freeze" />}
        </div>
      ))}
    </>
  );
}
