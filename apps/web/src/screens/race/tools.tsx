import type { RaceView } from "@tilerace/client";
import { actionFor, MOST_ITEMS_HELD, range, type Item, type Race } from "@tilerace/engine";
import { Lightbulb, Shuffle } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Emoji } from "../../controls/emoji.tsx";
import { toast } from "../../controls/toasts.tsx";
import { useShortcut } from "../../controls/use-keys.ts";
import { t } from "../../language/index.ts";

interface ToolProps {
  label: string;
  /** A capital letter or a digit. */
  shortcut: string;
  /** Not shown when it is endless. */
  left?: number;
  isLocked?: boolean;
  onUse: () => unknown;
  children: ComponentChildren;
}

export function Tool({ label, shortcut, left = Infinity, isLocked, onUse, children }: ToolProps): JSX.Element {
  const disabled = isLocked || left === 0;
  useShortcut(shortcut, () => disabled || onUse());
  return (
    <button
      type="button"
      class="tool"
      title={`${label} (${shortcut})`}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      onClick={onUse}
    >
      {children}
      <span>{label}</span>
      {left < Infinity && <b class="count">{left}</b>}
    </button>
  );
}

interface RaceToolsProps {
  view: RaceView;
  race: Race;
  seat: number;
  isLocked: boolean;
  takeHint: () => unknown;
}

/** The hints, shuffles and items that the rules allow. */
export function RaceTools({ view, race, seat, isLocked, takeHint }: RaceToolsProps): JSX.Element {
  const { hints, shuffles, items } = race.setup.rules;
  const racer = race.racers[seat]!;

  function spend(item: Item): void {
    const action = actionFor(view.race, seat, item);
    if (action) view.act(action);
    else toast(t("refusal.bad-target"));
  }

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
      {items &&
        range(MOST_ITEMS_HELD).map((slot) => {
          const item = racer.items[slot];
          if (!item) return <span key={slot} class="tool slot" aria-hidden />;
          return (
            <Tool
              key={slot}
              label={t(`item.${item}`)}
              shortcut={String(slot + 1)}
              isLocked={isLocked}
              onUse={() => spend(item)}
            >
              <Emoji name={item} />
            </Tool>
          );
        })}
    </>
  );
}
