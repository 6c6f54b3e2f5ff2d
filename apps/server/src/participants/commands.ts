import type { ParticipantCommand, ParticipantRefusal } from "@tilerace/protocol";
import { isTaken } from "../names.ts";
import { otherNames, RANK, remove, updateShownName, type Participant, type Rank, type Roster } from "./participant.ts";

/** Applies a moderator's command to one participant, or returns why it is refused. `rank` is the moderator's. */
export function handleParticipantCommand<Each extends Participant>(
  roster: Roster<Each>,
  rank: Rank,
  participant: Each,
  command: ParticipantCommand,
): ParticipantRefusal | undefined {
  if (participant.isRemoved) return "no-such-member";
  const isOutranked = roster.rankOf(participant) > rank;

  switch (command.type) {
    case "give-name":
      if (isOutranked) return "maker-stays";
      // A deleted player stays nameless.
      if (!participant.person || !participant.name) return "no-such-member";
      if (isTaken(command.name, otherNames(roster, participant))) return "name-taken";
      participant.givenName = command.name;
      updateShownName(roster, participant);
      return undefined;
    case "mute":
      if (isOutranked && command.muted) return "maker-stays";
      participant.muted = command.muted && participant.person !== undefined;
      return undefined;
    case "remove":
      if (isOutranked) return "maker-stays";
      remove(participant);
      return undefined;
    case "team":
      if (command.team >= roster.teams) return "bad-settings";
      participant.team = command.team;
      return undefined;
    case "co-host":
      if (rank === RANK.guest) return "not-host";
      if (!participant.person) return "no-such-member";
      participant.coHost = command.coHost;
      return undefined;
  }
}
