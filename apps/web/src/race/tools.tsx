import { Lightbulb, Shuffle } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useShortcut } from "../ui/use-keys.ts";
import { t } from "../platform/language/index.ts";
import type { SeatProps } from "./use-race.ts";
import styles from "./tools.module.css";

interface ToolProps {
  label: string;
  /** For a screen reader, where the label alone would not say what it does. */
  name?: string;
  /** A capital letter or a digit. */
  shortcut: string;
  /** Not shown when it is endless. */
  left?: number;
  isLocked?: boolean;
  /** Now is the time for it. */
  isUrgent?: boolean;
  onUse: () => unknown;
  children: ComponentChildren;
}

export function Tool({
  label,
  name,
  shortcut,
  left = Infinity,
  isLocked,
  isUrgent,
  onUse,
  children,
}: ToolProps): JSX.Element {
  const disabled = isLocked || left === 0;
  useShortcut(shortcut, () => disabled || onUse());
  return (
    <button
      type="button"
      class={styles.tool}
      aria-label={name}
      data-urgent={isUrgent}
      title={`${name ?? label} (${shortcut})`}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      onClick={onUse}
    >
      {children}
      <span>{label}</span>
      {left < Infinity && <b class={styles.count}>{left}</b>}
    </button>
  );
}

interface RaceToolsProps extends SeatProps {
  isLocked: boolean;
  takeHint: () => unknown;
}

/** The hints and shuffles that the rules allow. */
export function RaceTools({ view, race, seat, isLocked, takeHint }: RaceToolsProps): JSX.Element {
  const { hints, shuffles } = race.setup.rules;
  const racer = race.racers[seat]!;

  return (
    <>
      {hints > 0 && (
        <Tool label={t("race.hint")} shortcut="H" isLocked={isLocked} left={hints - racer.hintsUsed} onUse={takeHint}>
          <Lightbulb aria-hidden />
        </Tool>
      )}
      {shuffles > 0 && (
        <Tool
          label={t("race.shuffle")}
          shortcut="R"
          isLocked={isLocked}
          left={shuffles - racer.shufflesUsed}
          onUse={() => view.act({ type: "shuffle" })}
        >
          <Shuffle aria-hidden />
        </Tool>
      )}
    </>
  );
}
