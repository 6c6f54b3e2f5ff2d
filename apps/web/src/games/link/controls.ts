import {
  isFaceDown,
  isIced,
  obstructionOf,
  type LinkBoard,
  type LinkSettings,
  type Obstruction,
  type RaceRefusal,
  type Tile,
} from "@tilerace/engine";
import { vibrate } from "../../platform/haptics.ts";
import { playSound } from "../../platform/sound.ts";
import { announce, toast } from "../../ui/toasts.tsx";
import { t } from "../../platform/language/index.ts";
import type { Controls, ControlTarget } from "../game-ui.ts";
import { speak } from "./deck/speech.ts";

export type Blocked = { type: "blocked" } & Obstruction;

/** A press selects a tile. Pressing it again deselects it, and pressing another tile tries the pair. */
export function linkControls(target: ControlTarget<LinkBoard>, { hand }: LinkSettings): Controls {
  function press(cell: number): void {
    // A tile that is still popping has already left the board, so its cell is empty here.
    const tile = target.board().tiles[cell];
    if (!tile) return;
    if (isIced(target.board(), cell)) return showRefusal([tile], "iced");

    const first = target.selected();
    if (hand && first !== tile) speak(hand, target.board().faces[tile]!);
    if (first === undefined || first === tile) {
      target.select(first === tile ? undefined : tile);
      playSound("select", first === tile ? -4 : 0);
      return;
    }

    const result = target.play([first, tile]);
    target.select(result.ok ? undefined : tile);
    if (result.ok) return;

    const board = target.board();
    const from = board.tiles.indexOf(first);
    // Turning tiles over is how they are found, and no mistake. Nor is picking another of a deck's tiles of the same side.
    const isLooking =
      result.reason === "different-faces" && (hand || isFaceDown(board, from) || isFaceDown(board, cell));
    if (isLooking) return playSound("select");
    const why: Blocked | undefined =
      result.reason === "no-path" ? { type: "blocked", ...obstructionOf(board, from, cell) } : undefined;
    showRefusal([first, tile], result.reason, why);
  }

  function showRefusal(tiles: Tile[], reason: RaceRefusal, why?: Blocked): void {
    target.shake(tiles, why);
    playSound("refuse");
    vibrate("refuse");
    // Anyone can see that two faces differ. A blocked path needs saying.
    (reason === "different-faces" ? announce : toast)(t(`refusal.${reason}`));
  }

  return { press, down: ({ cell }) => (cell === undefined ? undefined : press(cell)) };
}
