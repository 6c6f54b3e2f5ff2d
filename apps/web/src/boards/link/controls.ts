import { obstructionOf, type LinkBoard, type Obstruction } from "@tilerace/engine";
import { playSound } from "../../browser/sound.ts";
import { announce, toast } from "../../controls/toasts.tsx";
import { t } from "../../language/index.ts";
import type { Controls, ControlTarget } from "../kit.ts";

export type Blocked = { type: "blocked" } & Obstruction;

/** One press lifts a tile, a second puts it down, and a press on another tile tries the pair. */
export function linkControls(target: ControlTarget<LinkBoard>): Controls {
  function press(cell: number): void {
    // A tile that is still popping has already left the board, so its cell is empty here.
    const tile = target.board().tiles[cell];
    if (!tile) return;

    const first = target.selected();
    if (first === undefined || first === tile) {
      target.select(first === tile ? undefined : tile);
      playSound("select", first === tile ? -4 : 0);
      return;
    }

    const verdict = target.play([first, tile]);
    target.select(verdict.ok ? undefined : tile);
    if (verdict.ok) return;

    const board = target.board();
    const isBlocked = verdict.reason === "no-path";
    const why: Blocked | undefined = isBlocked
      ? { type: "blocked", ...obstructionOf(board, board.tiles.indexOf(first), cell) }
      : undefined;
    target.shake([first, tile], why);
    playSound("refuse");
    // Anyone can see that two animals differ. A blocked path needs saying.
    (verdict.reason === "different-faces" ? announce : toast)(t(`refusal.${verdict.reason}`));
  }

  return { press, down: ({ cell }) => (cell === undefined ? undefined : press(cell)) };
}
