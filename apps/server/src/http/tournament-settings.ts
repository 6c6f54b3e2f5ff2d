import { type FormatName, type Hand } from "@tilerace/engine";
import {
  changeSettings,
  changeWithDeck,
  deckIn,
  TOURNAMENT_LENGTHS,
  type RoomSettings,
  type SettingsChange,
  type TournamentView,
} from "@tilerace/protocol";
import type { Request } from "express";
import { handsFor } from "../tournament/boards.ts";
import { loadDeck } from "../decks/routes.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";

/** Undefined for a length that the format does not have. */
export function lengthOf(
  format: FormatName,
  unit: "rounds" | "minutes",
  asked: number | undefined,
): number | undefined {
  const range = TOURNAMENT_LENGTHS[format][unit];
  if (range && asked !== undefined && !(asked > 0 && asked <= range.most)) throw new Refused(400, "bad-length");
  return range && (asked ?? range.usual);
}

/** The settings after a change, the change with its deck's size filled in, and the hands that a new board needs. */
export async function raceFor(
  request: Request,
  { format, rounds, settings: before }: Pick<TournamentView, "format" | "rounds" | "settings">,
  wanted: SettingsChange,
  services: Services,
): Promise<{ settings: RoomSettings; change: SettingsChange; hands?: Hand[] }> {
  function after(change: SettingsChange): RoomSettings {
    const changed = changeSettings(before, { ...change, listed: false });
    if (!changed.ok || changed.value.party) throw new Refused(400, changed.ok ? "bad-settings" : changed.reason);
    return changed.value;
  }

  const id = wanted.board === undefined && wanted.seed === undefined ? undefined : deckIn(after(wanted).board);
  if (id === undefined) return { settings: after(wanted), change: { ...wanted, listed: false } };

  const deck = await loadDeck(request, id, services);
  const change = changeWithDeck(before, { ...wanted, listed: false }, deck);
  const settings = after(change);
  return { settings, change, hands: handsFor(format, rounds, settings, deck) };
}
