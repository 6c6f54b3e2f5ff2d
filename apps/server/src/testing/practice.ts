import { SoloRace } from "@tilerace/client";
import { CLASSIC_RULES, drawHand, link, sideOfFace } from "@tilerace/engine";
import { nanoid } from "nanoid";
import { manualClock } from "./manual-clock.ts";

/** From text such as "cat=gato dog=perro". */
export const pairsOf = (text) =>
  text.split(" ").map((pair) => {
    const [a, b] = pair.split("=");
    return { a: { text: a }, b: { text: b } };
  });

/** The move that joins two texts, given as "cat gato". */
export function moveOn({ tiles, faces }, hand, step) {
  const textOf = (tile) => {
    const { pair, side } = sideOfFace(hand, faces[tile]);
    return pair[side].text;
  };
  return { type: "move", tiles: step.split(" ").map((text) => tiles.find((tile) => tile && textOf(tile) === text)) };
}

/** Plays steps such as "cat gato", "hint" and "undo" as the page does, and gives the body for `POST me/practice`. */
export function playPractice(player, deck, steps, hand) {
  const { value } = link.parseSettings(link.decks.withDeck({}, deck), "solo");
  const [seed, clock] = [nanoid(), manualClock()];
  const settings = { ...value, hand: hand ?? drawHand(deck, link.decks.handSize(value), seed).hand };
  const rules = { ...CLASSIC_RULES, hints: Infinity, shuffles: Infinity };
  const setup = { game: "link", rules, seats: [{ team: 0, startsAt: 0 }], board: link.deal(settings, seed) };
  const solo = new SoloRace({}, { ...setup, timeLimit: Infinity }, clock);
  for (const step of steps) {
    clock.advance(10_000);
    if (step === "undo") solo.undo();
    else if (!solo.act(step.includes(" ") ? moveOn(solo.race.boards[0], settings.hand, step) : { type: step }).ok)
      throw new Error(`"${step}" was refused`);
  }
  return { id: seed, player, settings, seed, log: solo.log, age: 0 };
}

/** Plays and sends a board. Gives how well the deck is known then. */
export async function practise(api, deck, steps, hand) {
  const { id } = await api.call("GET me");
  return api.call("POST me/practice", { body: playPractice(id, deck, steps, hand) });
}
