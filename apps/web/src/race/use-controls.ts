import { signal, useSignal } from "@preact/signals";
import type { RaceView } from "@tilerace/client";
import { boardOf, Guide, isDone, PUZZLES, refuse, isUnderAttack, type Race, type Tile } from "@tilerace/engine";
import type { RefObject } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Controls, ControlTarget } from "../games/game-ui.ts";
import { uiOf } from "../games/games.ts";
import type { Mark } from "../games/marks.ts";
import { runInSlices } from "../platform/time-slices.ts";
import { storedSignal } from "../platform/storage.ts";
import { GOLD, HINT_BLUE } from "../ui/colours.ts";
import { toast } from "../ui/toasts.tsx";
import { usePolled } from "../ui/use-time.ts";
import { useRaceEvents } from "./use-race.ts";

const gamesPlayed = storedSignal<string[]>("games-played", []);
/** The last tip shown, so that a run of similar boards shows it only once. */
let lastTip: string | undefined;

const isFirstGame = (game: string): boolean => !gamesPlayed.peek().includes(game);

export interface RacerControls {
  /** Undefined once there is nothing left to play. */
  controls: Controls | undefined;
  marks: Mark[];
  shakeRef: RefObject<ControlTarget<unknown>["shake"] | undefined>;
  takeHint: () => Promise<void>;
  showTips: () => void;
}

/** Connects the game's controls to the race, and tracks the selected and hinted tiles. */
export function useControls(
  view: RaceView,
  race: Race,
  seat: number,
  onSelect?: (tile: Tile | undefined) => void,
): RacerControls {
  const { game } = race.setup;
  const ui = uiOf(game);
  const selected = useSignal<Tile | undefined>(undefined);
  const hinted = useMemo(() => signal<Tile[]>([]), [view]);
  const shakeRef = useRef<ControlTarget<unknown>["shake"]>(undefined);
  const guide = useMemo(() => new Guide(PUZZLES[game]), [view]);
  const isOnBoard = (tile: Tile): boolean => ui.tilesOf(boardOf(view.race, seat)).includes(tile);

  /** `view.act` applies the move at once. In a room, the view is the client's LiveRace, which also sends it. */
  function playMove(tiles: Tile[]): ReturnType<RaceView["act"]> {
    const isFrozen = isUnderAttack(view.race.racers[seat]!, "freeze", view.now());
    return isFrozen ? refuse("frozen") : view.act({ type: "move", tiles });
  }

  const controls = useMemo(
    () =>
      ui.controls(
        {
          board: () => boardOf(view.race, seat),
          selected: () => (selected.value !== undefined && isOnBoard(selected.value) ? selected.value : undefined),
          select(tile) {
            if (tile !== selected.value) onSelect?.(tile);
            selected.value = tile;
          },
          play: playMove,
          shake: (tiles, why) => shakeRef.current?.(tiles, why),
        },
        view.card.board,
      ),
    [view],
  );

  useRaceEvents(view, (event, effects) => {
    const changesBoard = event.type === "move" || event.type === "bomb" || event.type === "shuffle";
    if (!changesBoard || event.seat !== seat) return;
    if (hinted.value.length > 0) hinted.value = [];
    if (isFirstGame(game)) gamesPlayed.value = [...gamesPlayed.value, game];
    ui.giveFeedback(effects, view.race.racers[seat]!, boardOf(view.race, seat));
  });

  async function takeHint(): Promise<void> {
    const isShowing = hinted.value.length > 0 && hinted.value.every(isOnBoard);
    if (isShowing) return shakeRef.current?.(hinted.value);
    if (view.act({ type: "hint" }).ok) await showHint();
  }

  /**
   * Shows a solo board's tip; a race shows its tips in the countdown. A player's first game also shows the rule, and in
   * solo play a sample move, which in a race would be a free hint, and on a deck an answer.
   */
  function showTips(): void {
    const tip = ui.tipsFor(view.card.board).at(-1);
    if (tip && race.racers.length === 1 && tip.text !== lastTip) toast(tip.text, tip.emoji);
    lastTip = tip?.text;
    if (!isFirstGame(game)) return;
    toast(ui.ruleFor(view.card.board), "hint");
    if (race.racers.length === 1 && race.setup.rules.hints > 0 && !view.card.board.deck) void showHint();
  }

  async function showHint(): Promise<void> {
    const board = boardOf(view.race, seat);
    const { steps } = view.race.racers[seat]!;
    const tiles = (await runInSlices(guide.hint(board))) ?? [];
    if (steps !== view.race.racers[seat]!.steps) return;
    hinted.value = tiles;
  }

  // While a compass item is active, a new hint is shown after every move.
  const { guidedUntil = 0 } = race.racers[seat]!;
  const isGuided = usePolled(() => view.now() < guidedUntil);
  useEffect(() => void (isGuided && showHint()), [isGuided && boardOf(race, seat)]);

  const marks = useMemo(
    (): Mark[] => [
      ...hinted.value.map((tile): Mark => ({ tile, kind: "hinted", colour: HINT_BLUE })),
      ...(selected.value === undefined ? [] : [{ tile: selected.value, kind: "selected", colour: GOLD } as const]),
    ],
    [hinted.value, selected.value],
  );
  const canPlay = !race.ended && !isDone(race.racers[seat]!);
  return { controls: canPlay ? controls : undefined, marks, shakeRef, takeHint, showTips };
}
