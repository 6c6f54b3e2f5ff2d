import type { RaceView } from "@tilerace/client";
import { boardOf, warningIn, type Millis, type Point, type Race } from "@tilerace/engine";
import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { uiOf } from "../games/games.ts";
import { prefersReducedMotion } from "../platform/media.ts";
import { emojiUrl } from "../ui/emoji.tsx";
import { comboLevelOf } from "./meters.tsx";
import { useRaceEvents } from "./use-race.ts";
import styles from "./meters.module.css";

const POINTS_DURATION: Millis = 700;
/** Limits the animations in a burst of events, as after a reconnection. */
const MAX_ANIMATIONS = 10;

/** Animates points from a move to the score, and attacks from sender to target. Returns the ref for the screen. */
export function useFlyAnimations(view: RaceView, race: Race): RefObject<HTMLElement | null> {
  const screen = useRef<HTMLElement>(null);
  const middleOf = (selector: string): Point | undefined => {
    const box = screen.current?.querySelector(selector)?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const racerAt = (seat: number): Point | undefined =>
    middleOf(`[data-part=standings] > [data-seat="${seat}"]`) ?? middleOf("[data-part=standings]");

  // `race` is the state from before this event, and `view.race` the state after it.
  useRaceEvents(view, (event) => {
    if (prefersReducedMotion.value || document.hidden) return;
    if (event.type === "move" && event.seat === view.seat) {
      const { score, combo } = view.race.racers[event.seat]!;
      const points = score - race.racers[event.seat]!.score;
      if (points <= 0) return;
      const cell = uiOf(race.setup.game).tilesOf(boardOf(race, event.seat)).indexOf(event.tiles.at(-1)!);
      const label = Object.assign(document.createElement("b"), { textContent: `+${points}` });
      label.dataset.heat = String(comboLevelOf(combo.length));
      fly(label, middleOf(`[data-cell="${cell}"]`), middleOf("[data-statistic=score]"), POINTS_DURATION);
    }
    if (event.type === "attack" && (view.seat === undefined || [event.seat, event.target].includes(view.seat))) {
      const item = Object.assign(new Image(), { src: emojiUrl(event.item), alt: "" });
      const target = event.target === view.seat ? middleOf("[data-zoomable]") : racerAt(event.target);
      fly(
        item,
        event.seat === view.seat ? middleOf("[data-part=tools]") : racerAt(event.seat),
        target,
        warningIn(race.setup.rules),
      );
    }
  });
  return screen;
}

/** It hangs where it starts for a moment, so that it can be read, and then speeds off. */
function fly(element: HTMLElement, from: Point | undefined, to: Point | undefined, duration: Millis): void {
  if (!from || !to || document.querySelectorAll("[data-part=flying]").length >= MAX_ANIMATIONS) return;
  const at = ({ x, y }: Point, scale: number): string =>
    `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`;
  element.className = styles.flying!;
  element.dataset.part = "flying";
  element.setAttribute("aria-hidden", "true");
  document.body.append(element);
  const keyframes = [
    { transform: at(from, 0.5), easing: "ease-out" },
    { transform: at(from, 1.1), offset: 0.2 },
    { transform: at(from, 1), offset: 0.4, easing: "ease-in" },
    { transform: at(to, 0.7) },
  ];
  element.animate(keyframes, duration).onfinish = () => element.remove();
}
