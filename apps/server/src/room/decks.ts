import { dealerOf, type Deck, type Parsed } from "@tilerace/engine";
import { type RoomSettings } from "@tilerace/protocol";
import { handFor } from "../race/deal.ts";
import { derivedSecret } from "../secrets.ts";
import type { Room, Step } from "./state.ts";

// A room on a deck always has its next hand, so a race never waits for the store.

export type ReadDeck = (id: string, use: (deck: Parsed<Deck, "no-such-deck" | "database-down">) => unknown) => void;

/** Does nothing if the room has gone on to another board while the deck was being read. */
export function drawNextHand(room: Room, deck: Deck): void {
  const { settings } = room;
  if (settings.board.deck !== deck.id || room.deal) return;
  room.settings = { ...settings, board: { ...settings.board, deckName: deck.name } };
  const seed = derivedSecret(room.secret, `hand ${room.secretsDrawn}`);
  room.nextHand = handFor(settings, dealerOf(deck), seed, room.dealt);
}

/** The settings of the race that begins now, with its hand if it is on a deck. */
export function takeHand({ room, effects }: Step): RoomSettings {
  const { settings, nextHand } = room;
  if (!settings.board.deck || !nextHand) return settings;
  room.dealt = nextHand.dealt;
  effects.push({ type: "read-deck" });
  return { ...settings, board: { ...settings.board, hand: nextHand.hand } };
}
