import type { RaceView } from "@tilerace/client";
import {
  actionFor,
  attacksOn,
  BLAST_INTERVAL,
  canAttack,
  FULL_CHARGE,
  MAX_ITEMS_HELD,
  range,
  type Item,
  type Race,
} from "@tilerace/engine";
import { Crosshair } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce, toast } from "../ui/toasts.tsx";
import { usePolled } from "../ui/use-time.ts";
import { t } from "../platform/language/index.ts";
import { nameOf } from "../ui/racer-name.tsx";
import { Tool } from "./tools.tsx";
import type { SeatProps } from "./use-race.ts";
import styles from "./tools.module.css";

export interface Aim {
  /** The seats that can be attacked. Empty unless there are several to choose from. */
  rivals: number[];
  /** If undefined, an attack goes to the best-placed rival. */
  target: number | undefined;
  choose: (target: number | undefined) => void;
}

export function useAim(view: RaceView, race: Race, seat: number): Aim {
  const [chosen, setChosen] = useState<number>();
  const open = race.setup.rules.items ? range(race.racers.length).filter((rival) => canAttack(race, seat, rival)) : [];
  const rivals = open.length > 1 ? open : [];
  return {
    rivals,
    target: rivals.find((rival) => rival === chosen),
    choose(target) {
      setChosen(target);
      announce(t("race.aimAt", { name: targetName(view, target) }));
    },
  };
}

function targetName({ card }: RaceView, target: number | undefined): string {
  return target === undefined ? t("race.following.leader") : nameOf(card.entrants[target]!);
}

interface ItemsProps extends SeatProps {
  aim: Aim;
  isLocked: boolean;
}

/** The racer's items, the progress towards the next one, and the button that picks a target. */
export function Items({ view, race, seat, aim, isLocked }: ItemsProps): JSX.Element {
  const racer = race.racers[seat]!;
  const isUnderAttack = usePolled(() => attacksOn(racer, view.now()).length > 0);

  function spend(item: Item): void {
    const action = actionFor(view.race, seat, item, aim.target);
    if (action) view.act(action);
    else toast(t("refusal.bad-target"));
  }

  // A rocket's bombs are in the race's state, so they go on after a reload.
  const isDropping = Boolean(racer.blasts) && !isLocked;
  useEffect(() => {
    if (!isDropping) return undefined;
    const timer = setInterval(() => view.race.racers[seat]!.blasts && spend("bomb"), BLAST_INTERVAL);
    return () => clearInterval(timer);
  }, [isDropping]);

  return (
    <>
      {range(MAX_ITEMS_HELD).map((slot) => {
        const item = racer.items[slot];
        const charge = slot === racer.items.length ? (racer.charge ?? 0) / FULL_CHARGE : 0;
        if (!item)
          return <span key={slot} class={`${styles.tool} ${styles.slot}`} style={{ "--share": charge }} aria-hidden />;
        return (
          <Tool
            key={slot}
            emoji={item}
            label={t(`item.${item}`)}
            shortcut={String(slot + 1)}
            isLocked={isLocked}
            isUrgent={item === "shield" && isUnderAttack}
            onUse={() => spend(item)}
          />
        );
      })}
      {aim.rivals.length > 0 && (
        <Tool
          icon={Crosshair}
          label={targetName(view, aim.target)}
          name={t("race.aimAt", { name: targetName(view, aim.target) })}
          shortcut="T"
          isLocked={isLocked}
          onUse={() => aim.choose(aim.rivals[aim.rivals.indexOf(aim.target ?? -1) + 1])}
        />
      )}
    </>
  );
}
