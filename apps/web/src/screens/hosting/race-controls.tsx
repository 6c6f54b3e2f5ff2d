import type { RaceControl } from "@tilerace/protocol";
import { Flag, Pause, Play, Square, TimerReset } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../controls/dialog.tsx";
import { toast } from "../../controls/toasts.tsx";
import { t } from "../../language/index.ts";
import "../../styles/hosting.css";

const ADDED_SECONDS = { minute: 60, day: 24 * 60 * 60 };

interface RaceControlsProps {
  isPaused: boolean;
  /** How much one press adds. */
  adds?: keyof typeof ADDED_SECONDS;
  /** Takes the place of End now and Stop. */
  ending?: JSX.Element;
  onControl: (control: RaceControl) => void;
}

/** What whoever is in charge can do about the race that is on, in a room as in a tournament. */
export function RaceControls({ isPaused, adds = "minute", ending, onControl }: RaceControlsProps): JSX.Element {
  function addTime(): void {
    onControl({ type: "add-time", seconds: ADDED_SECONDS[adds] });
    toast(t(`hosting.added.${adds}`));
  }

  return (
    <div role="group" aria-label={t("hosting.title")} class="race-controls">
      <button class="button primary" onClick={() => onControl({ type: isPaused ? "resume" : "pause" })}>
        {isPaused ? <Play aria-hidden /> : <Pause aria-hidden />}
        {t(isPaused ? "solo.resume" : "solo.pause")}
      </button>
      <button class="button" onClick={addTime}>
        <TimerReset aria-hidden />
        {t(`hosting.add.${adds}`)}
      </button>
      {ending ?? <Endings onControl={onControl} />}
    </div>
  );
}

function Endings({ onControl }: Pick<RaceControlsProps, "onControl">): JSX.Element {
  const [asked, ask] = useState<"end" | "stop">();
  return (
    <>
      <button class="button" onClick={() => ask("end")}>
        <Flag aria-hidden />
        {t("hosting.end.label")}
      </button>
      <button class="button danger" onClick={() => ask("stop")}>
        <Square aria-hidden />
        {t("hosting.stop.label")}
      </button>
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
