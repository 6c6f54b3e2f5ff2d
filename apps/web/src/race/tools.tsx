import { Lightbulb, Shuffle, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useShortcut } from "../ui/use-keys.ts";
import { t } from "../platform/language/index.ts";
import type { SeatProps } from "./use-race.ts";
import { Emoji } from "../ui/emoji.tsx";
import styles from "./tools.module.css";

interface ToolProps {
  label: string;
  /** For a screen reader, where the label alone would not say what it does. */
  name?: string;
  /** A capital letter or a digit. */
  shortcut: string;
  /** How many uses are left. Infinity is not shown. */
  left?: number;
  isLocked?: boolean;
  /** Highlights the tool. */
  isUrgent?: boolean;
  onUse: () => unknown;
  icon?: LucideIcon;
  emoji?: string;
}

export function Tool(props: ToolProps): JSX.Element {
  const { label, name, shortcut, left = Infinity, isLocked, isUrgent, onUse, icon: Icon, emoji } = props;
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
      {Icon && <Icon aria-hidden />}
      {emoji && <Emoji name={emoji} />}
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
        <Tool
          icon={Lightbulb}
          label={t("race.hint")}
          shortcut="H"
          isLocked={isLocked}
          left={hints - racer.hintsUsed}
          onUse={takeHint}
        />
      )}
      {shuffles > 0 && (
        <Tool
          icon={Shuffle}
          label={t("race.shuffle")}
          shortcut="R"
          isLocked={isLocked}
          left={shuffles - racer.shufflesUsed}
          onUse={() => view.act({ type: "shuffle" })}
        />
      )}
    </>
  );
}
