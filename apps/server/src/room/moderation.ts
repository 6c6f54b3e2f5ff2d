import { classicSettings, type RoomSettings } from "@tilerace/protocol";
import { showsAny, type PlayerNews } from "../news.ts";
import { close, stopRace } from "./controls.ts";
import * as members from "./members.ts";
import { KINDS, type Step } from "./state.ts";

export function sanction(step: Step, news: Extract<PlayerNews, { type: "struck" | "banned" }>): void {
  const member = members.memberOf(step.room, news.person);
  if (!member) return;
  if (news.type === "banned") return members.ban(step, member);
  member.givenName = undefined;
  members.showName(step.room, member, news.name);
}

/** A room that shows a picture or a deck which the operator has deleted goes back to its game's classic board. */
export function takeDown(step: Step, ids: string[]): void {
  const { room, effects } = step;
  const { race, settings, nextHand } = room;
  const isRaced = race && showsAny({ game: race.setup.game, board: race.card.board } as RoomSettings, ids);
  const isNext = showsAny({ ...settings, board: { ...settings.board, hand: nextHand?.hand } } as RoomSettings, ids);
  if (!KINDS[room.kind].hasHost) return isRaced || isNext ? close(step, "closed") : undefined;

  if (isRaced && !race.isOver) stopRace(step);
  else if (isRaced) {
    room.race = undefined;
    effects.push({ type: "draw" });
  }
  if (!isNext) return;
  room.settings = { ...settings, board: classicSettings(settings.game).board } as RoomSettings;
  room.nextHand = undefined;
}
