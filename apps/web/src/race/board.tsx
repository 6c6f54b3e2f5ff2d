import { boardOf, facesOn, isDone, MODES, isUnderAttack } from "@tilerace/engine";
import { ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Controls, ControlTarget } from "../games/game-ui.ts";
import { uiOf } from "../games/games.ts";
import { cellAt, layOut } from "../games/layout.ts";
import { revealedTiles, type Mark } from "../games/marks.ts";
import { isPortrait } from "../platform/media.ts";
import { GOLD, racerColour } from "../ui/colours.ts";
import { IconButton } from "../ui/button.tsx";
import { announce } from "../ui/toasts.tsx";
import { useSize } from "../ui/use-size.ts";
import { usePolled } from "../ui/use-time.ts";
import { t } from "../platform/language/index.ts";
import { Cells } from "./cells.tsx";
import { AttackOverlay } from "./attack-overlay.tsx";
import { useInput } from "./use-input.ts";
import { useRaceEvents, type SeatProps } from "./use-race.ts";
import { useScene } from "./use-scene.ts";
import { useZoom } from "./use-zoom.ts";
import styles from "./board.module.css";

const NO_MARKS: Mark[] = [];
const LEVELS_PER_PRESS = 2;

interface BoardProps extends SeatProps {
  label: string;
  marks?: Mark[];
  /** Receives the presses. Without it the board is read-only. */
  controls?: Controls;
  /** The board sets this to a function that shakes tiles, for a refused move. */
  shakeRef?: RefObject<ControlTarget<unknown>["shake"] | undefined>;
  /** Hides the tiles from screen readers too. */
  isCovered?: boolean;
  /** Called with true when the board is drawn, and with false while a new deal's pictures load. */
  onShown?: (isShown: boolean) => void;
  /** Laid over the board. */
  children?: ComponentChildren;
}

/** One seat's board. A Phaser scene draws it, and a DOM grid in the same place takes the input. */
export function Board(props: BoardProps): JSX.Element {
  const { view, race, seat, label, marks = NO_MARKS, controls, shakeRef, isCovered, onShown, children } = props;
  const { game, rules } = race.setup;
  const ui = uiOf(game);
  const board = boardOf(race, seat);
  const racer = race.racers[seat]!;
  const isOwn = seat === view.seat;
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);

  const space = useSize(frame);
  const mirrored = usePolled(() => !race.ended && isUnderAttack(racer, "mirror", view.now()));
  const layoutRules = ui.layoutRulesOf(view.card.board);
  const layoutOptions = {
    ...layoutRules,
    mayTranspose: layoutRules.mayTranspose && isPortrait.value,
    mirrored,
    pixelRatio: devicePixelRatio,
  };
  const zoom = useZoom(frame, isOwn ? layOut(board, space, { ...layoutOptions, zoom: 1 }).cell : Infinity);
  const layout = useMemo(
    () => layOut(board, space, { ...layoutOptions, zoom: zoom.factor }),
    [space, zoom.factor, board.width, board.height, JSON.stringify(layoutOptions)],
  );

  const faces = useMemo(() => facesOn(race.setup), [race.setup.board]);
  const mounted = useScene(ui, view.card, faces, frame, grid);
  const isShown = mounted !== undefined && space.width > 0;
  const keyBindings = (isOwn && ui.keyBindings?.()) || {};
  const { cursor, listeners } = useInput(grid, layout, isShown ? controls : undefined, zoom.canZoom, keyBindings);

  useLayoutEffect(() => {
    if (!isShown) return;
    const deal = `${view.card.id} ${ui.boardNumberOf?.(race.setup.board, board)?.number}`;
    mounted.scene.show({ deal, board, layout, art: mounted.art, marks });
    mounted.stage.redraw();
  }, [isShown, mounted?.scene, mounted?.art, board, layout, marks]);

  useRaceEvents(view, (event, effects) => {
    // Only a racer's action has a sequence number, `n`.
    if (!("n" in event) || race.racers[event.seat]!.board !== racer.board) return;
    const colour = MODES[rules.mode].sharesBoard ? racerColour(view.card.entrants[event.seat]!.colour) : GOLD;
    mounted?.scene.perform(effects, { colour, combo: view.race.racers[event.seat]!.combo.length });
  });

  if (shakeRef) {
    shakeRef.current = (tiles, why) => {
      mounted?.scene.shake(tiles);
      if (why) mounted?.scene.perform([why], { colour: GOLD, combo: 0 });
      mounted?.stage.redraw();
    };
  }

  useEffect(() => onShown?.(isShown), [isShown]);

  const isPlayable = isShown && controls !== undefined;
  useEffect(() => {
    if (isPlayable) grid.current!.focus({ preventScroll: true });
  }, [isPlayable, view]);

  useEffect(
    () => grid.current!.querySelector("[data-cursor]")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [cursor],
  );

  const selected = marks.find((mark) => mark.kind === "selected")?.tile;
  const raised = revealedTiles(marks);
  // A rival's selection changes no label, so it must not render every cell again.
  const labels = useMemo(
    () => (mounted ? ui.labelsOf(board, mounted.art, raised) : []),
    [board, mounted?.art, raised.join()],
  );
  const hinted = controls && marks.find((mark) => mark.kind === "hinted")?.tile;
  useEffect(() => {
    const name = hinted && labels[ui.tilesOf(board).indexOf(hinted)];
    if (name) announce(t("race.hintIs", { name }));
  }, [hinted]);

  const cells = useMemo(
    () => (
      <Cells
        id={id}
        layout={layout}
        labels={labels}
        holes={ui.holesOf(board)}
        selected={selected && ui.tilesOf(board).indexOf(selected)}
        cursor={cursor}
      />
    ),
    [labels, layout, selected, cursor],
  );

  return (
    <div class={styles.board} data-part="board">
      <div
        ref={frame}
        class={styles.frame}
        aria-hidden={isCovered}
        data-panned={zoom.factor > 1}
        data-zoomable={zoom.canZoom}
      >
        <div
          class={styles.margin}
          style={{
            "--cell": `${layout.cell}px`,
            "--cell-width": `${layout.cellWidth}px`,
            "--margin": layoutRules.margin,
          }}
        >
          <div
            ref={grid}
            class={styles.grid}
            role={isShown ? "grid" : undefined}
            aria-label={isShown ? label : undefined}
            aria-activedescendant={cursor && `${id}-${cellAt(layout, cursor)}`}
            tabIndex={isPlayable ? 0 : undefined}
            {...listeners}
          >
            {isShown && cells}
          </div>
          {isShown && ui.Border && <ui.Border board={board} layout={layout} />}
        </div>
      </div>
      {!isShown && <p class="quiet stack cover">{t("board.loading")}</p>}
      {isShown && zoom.canZoom && (
        <div class={styles.zoom} data-part="zoom">
          <IconButton
            icon={ZoomIn}
            label={t("board.zoomIn")}
            disabled={zoom.isClosest}
            onClick={() => zoom.change(LEVELS_PER_PRESS)}
          />
          <IconButton
            icon={ZoomOut}
            label={t("board.zoomOut")}
            disabled={zoom.factor === 1}
            onClick={() => zoom.change(-LEVELS_PER_PRESS)}
          />
        </div>
      )}
      {rules.items && !race.ended && !isDone(racer) && <AttackOverlay view={view} racer={racer} />}
      {children}
    </div>
  );
}
