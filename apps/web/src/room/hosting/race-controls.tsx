import type { RaceControl } from "@tilerace/protocol";
import { Flag, Pause, Play, Square, TimerReset } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toasts.tsx";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import styles from "./race-controls.module.css";

interface RaceControlsProps {
  isPaused: boolean;
  /** Pause is not the main thing to do, as in homework. */
  isSeldomPaused?: boolean;
  /** Takes the place of "+1 minute". */
  more?: JSX.Element;
  /** Takes the place of End now and Stop. */
  ending?: JSX.Element;
  /** Resolves to whether the server carried it out. */
  onControl: (control: RaceControl) => Promise<boolean>;
}

/** The host's controls for a race in progress, shared by rooms and tournaments. */
export function RaceControls({ isPaused, isSeldomPaused, more, ending, onControl }: RaceControlsProps): JSX.Element {
  return (
    <div role="group" aria-label={t("hosting.title")} class={styles.controls}>
      <button
        class={isSeldomPaused && !isPaused ? "button" : "button primary"}
        onClick={() => onControl({ type: isPaused ? "resume" : "pause" })}
      >
        {isPaused ? <Play aria-hidden /> : <Pause aria-hidden />}
        {t(isPaused ? "solo.resume" : "solo.pause")}
      </button>
      {more ?? <AddTimeButton unit="minute" onAdd={() => onControl({ type: "add-time", seconds: 60 })} />}
      {ending ?? <Endings onControl={onControl} />}
    </div>
  );
}

/** Ignores presses while a request is pending, so each toast matches one addition. */
export function AddTimeButton({ unit, onAdd }: { unit: "minute" | "day"; onAdd: () => Promise<boolean> }): JSX.Element {
  const [isWaiting, setWaiting] = useState(false);
  async function add(): Promise<void> {
    if (isWaiting) return;
    setWaiting(true);
    if (await onAdd()) toast(t(`hosting.added.${unit}`));
    setWaiting(false);
  }

  return <Button icon={TimerReset} label={t(`hosting.add.${unit}`)} aria-disabled={isWaiting} onClick={add} />;
}

function Endings({ onControl }: Pick<RaceControlsProps, "onControl">): JSX.Element {
  const [asked, ask] = useState<"end" | "stop">();
  return (
    <>
      <Button icon={Flag} label={t("hosting.end.label")} onClick={() => ask("end")} />
      <Button danger icon={Square} label={t("hosting.stop.label")} onClick={() => ask("stop")} />
      {asked && (
        <Confirm
          title={t(`hosting.${asked}.ask`)}
          yes={t(`hosting.${asked}.yes`)}
          onYes={() => onControl({ type: asked })}
          onClose={() => ask(undefined)}
        >
          <p>{t(`hosting.${asked}.text`)}</p>
        </Confirm>
      )}
    </>
  );
}
