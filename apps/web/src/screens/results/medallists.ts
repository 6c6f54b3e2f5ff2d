import type { Entrant, MemberView } from "@tilerace/protocol";
import { racerColour } from "../../controls/colours.ts";
import { nameOf } from "../race/racer-name.tsx";

export const PODIUM_PLACES = 3;

type Portrayed = Pick<Entrant | MemberView, "bot" | "ghost" | "avatar" | "colour">;

/** A racer or a team on the podium. */
export interface Medallist {
  place: number;
  name: string;
  figure: string;
  colour: string;
  racers: Portrayed[];
}

export function medallistOf(racer: Entrant | MemberView, place: number, figure: string): Medallist {
  return { place, name: nameOf(racer), figure, colour: racerColour(racer.colour), racers: [racer] };
}

/** An interface emoji's name, or a face. A program that has picked no avatar is given one by its colour. */
export function portraitOf({ bot, ghost, avatar, colour }: Portrayed): string | number {
  return bot ? "robot" : ghost ? "ghost" : avatar || colour + 1;
}
