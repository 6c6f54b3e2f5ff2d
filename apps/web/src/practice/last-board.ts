import { PUZZLES, type Game } from "@tilerace/engine";
import { useState } from "preact/hooks";
import { linkTo, settingsFrom, defaultSettings, type LinkedSettings } from "../games/board-link.ts";
import { address } from "../platform/address.ts";
import { storedSignal } from "../platform/storage.ts";

/** A link with one of these names a single board, and is not remembered. */
const ONE_OFF_PARAMETERS = ["seed", "scramble", "deck"];

/** By game, the query of the last link that named a kind of board. */
const lastBoards = storedSignal<Partial<Record<Game, string>>>("last-boards", {});

/** The address's query or, where that names no board, the last one that did. */
export function boardQuery(game: Game): URLSearchParams {
  const { query } = address.peek();
  const namesBoard = ["size", "mode", ...ONE_OFF_PARAMETERS, ...PUZZLES[game].settingNames].some((name) =>
    query.has(name),
  );
  return namesBoard ? query : lastBoardQuery(game);
}

export function lastBoardQuery(game: Game): URLSearchParams {
  return new URLSearchParams(lastBoards.peek()[game] ?? linkTo(game, defaultSettings(game)).split("?")[1]);
}

/** The board that a solo screen is opened on, which is remembered for the next time. */
export function useLinkedBoard<G extends Game>(game: G): { query: URLSearchParams; read: LinkedSettings<G> } {
  const [linked] = useState(() => {
    const query = boardQuery(game);
    // With the board in the address, a reload keeps it even if another tab has played a different one.
    if (query !== address.peek().query) history.replaceState(null, "", `play/${game}?${query}`);
    const read = settingsFrom(game, query);
    if (read.ok && !ONE_OFF_PARAMETERS.some((name) => query.has(name)))
      lastBoards.value = { ...lastBoards.peek(), [game]: query.toString() };
    return { query, read };
  });
  return linked;
}
