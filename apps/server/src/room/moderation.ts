import { classicSettings } from "@tilerace/protocol";
import { showsAny, type PlayerNotification } from "../notifications.ts";
import { applyNotification } from "../participants/notifications.ts";
import { isNobody, type Person } from "../person.ts";
import { close, stopRace } from "./controls.ts";
import * as members from "./members.ts";
import { isRated, KINDS, memberWith, type Member, type Room, type Step } from "./state.ts";

export function handlePlayerNotification(step: Step, notification: PlayerNotification): void {
  const { room } = step;
  const member = members.memberOf(room, notification.person);
  applyNotification(members.rosterOf(room), notification);
  if (notification.type === "banned" && member) ban(step, member);
  if (notification.type !== "deleted" && notification.type !== "replaced") return;

  // A rated seat is not transferred, or a player could race as a stranger and claim only the wins.
  const isErased = notification.type === "deleted" || isRated(room) || (member?.person && isNobody(member.person));
  if (isErased) members.erasePlayer(room, notification.person);
  else replacePlayer(room, notification.person, notification.by);
}

/** A room is plain data, and an id is random, so this finds it wherever it is kept. */
function replacePlayer(room: Room, former: Person, by: Person): void {
  if (former.id === undefined) return;
  const replace = (_key: string, value: unknown): unknown => (value === former.id ? by.id : value);
  Object.assign(room, JSON.parse(JSON.stringify(room), replace));
}

/** Dismisses a banned member, and unlists the room if they run it. */
function ban(step: Step, member: Member): void {
  const { room } = step;
  const isTheirs = [room.maker, room.host].includes(member.id) || !KINDS[room.kind].hasHost;
  if (isTheirs && !member.isStranger) room.settings = { ...room.settings, listed: false };
  members.dismiss(step, member, "banned");
}

export function revokeFormerCoHosts({ room, effects }: Step, before: Room): void {
  const owner = memberWith(room, room.maker)?.person;
  for (const { id, person, coHost } of before.members) {
    if (owner && person && coHost && !memberWith(room, id)?.coHost)
      effects.push({ type: "write", write: { type: "former-co-host", owner, person } });
  }
}

/** A room that shows a picture or a deck which the operator has deleted goes back to its game's classic board. */
export function takeDown(step: Step, ids: string[]): void {
  const { room, effects } = step;
  const { race, settings, nextHand } = room;
  const isRaced = race && showsAny({ game: race.setup.game, board: race.card.board }, ids);
  const isNext = showsAny({ ...settings, board: { ...settings.board, hand: nextHand?.hand } }, ids);
  if (!KINDS[room.kind].hasHost) return isRaced || isNext ? close(step, "closed") : undefined;

  if (isRaced && !race.isOver) stopRace(step);
  else if (isRaced) {
    room.race = undefined;
    effects.push({ type: "race-changed" });
  }
  if (!isNext) return;
  room.settings = { ...settings, board: classicSettings(settings.game).board };
  room.nextHand = undefined;
}
