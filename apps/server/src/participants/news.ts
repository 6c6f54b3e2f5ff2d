import type { PlayerNews } from "../news.ts";
import { isSamePerson, NOBODY } from "../person.ts";
import { participantOf, remove, showName, type Participant, type Roster } from "./participant.ts";

/** Brings a participant up to date with what has happened to their player elsewhere. */
export function applyNews<Each extends Participant>(roster: Roster<Each>, news: PlayerNews): void {
  const participant = participantOf(roster.participants, news.person);
  if (!participant) return;

  switch (news.type) {
    case "renamed":
      // A co-host who has not entered has no name here.
      if (participant.name && !participant.muted) showName(roster, participant, news.name);
      return;
    case "struck":
      if (news.from && !news.from.includes(participant.ownName ?? participant.name)) return;
      participant.givenName = undefined;
      if (participant.name) showName(roster, participant, news.name);
      return;
    case "banned":
      return remove(participant);
    case "replaced": {
      // One player has one place.
      const hasPlace = roster.participants.some((each) => each !== participant && isSamePerson(each.person, news.by));
      return hasPlace ? erase(participant) : void (participant.person = news.by);
    }
    case "deleted":
      return erase(participant);
  }
}

function erase(participant: Participant): void {
  const blank = { name: "", ownName: undefined, givenName: undefined, avatar: undefined, coHost: undefined };
  Object.assign(participant, blank, { person: NOBODY });
}
