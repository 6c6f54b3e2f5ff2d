import type { PlayerNotification } from "../notifications.ts";
import { isSamePerson, NOBODY } from "../person.ts";
import { participantOf, remove, updateShownName, type Participant, type Roster } from "./participant.ts";

/** Brings a participant up to date with what has happened to their player elsewhere. */
export function applyNotification<Each extends Participant>(
  roster: Roster<Each>,
  notification: PlayerNotification,
): void {
  const participant = participantOf(roster.participants, notification.person);
  if (!participant) return;

  switch (notification.type) {
    case "renamed":
      // A co-host who has not entered has no name here.
      if (participant.name && !participant.muted) updateShownName(roster, participant, notification.name);
      return;
    case "struck":
      if (notification.from && !notification.from.includes(participant.ownName ?? participant.name)) return;
      participant.givenName = undefined;
      if (participant.name) updateShownName(roster, participant, notification.name);
      return;
    case "banned":
      return remove(participant);
    case "replaced": {
      // A player can be only one participant.
      const hasPlace = roster.participants.some(
        (each) => each !== participant && isSamePerson(each.person, notification.by),
      );
      return hasPlace ? erase(participant) : void (participant.person = notification.by);
    }
    case "deleted":
      return erase(participant);
  }
}

function erase(participant: Participant): void {
  const blank = { name: "", ownName: undefined, givenName: undefined, avatar: undefined, coHost: undefined };
  Object.assign(participant, blank, { person: NOBODY });
}
