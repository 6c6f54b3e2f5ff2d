import { placed, range } from "@tilerace/engine";
import { everyoneIn, PARTY_TWISTS, type MemberView, type PartyView, type Twist } from "@tilerace/protocol";
import type { JSX } from "preact";
import { racerColour } from "../../controls/colours.ts";
import { Emoji } from "../../controls/emoji.tsx";
import { t } from "../../language/index.ts";
import { RacerName } from "../race/racer-name.tsx";
import type { Room } from "./use-room.ts";

const EMOJI: Record<Twist, string> = {
  shape: "heart",
  gravity: "falls",
  slide: "puzzle",
  grab: "bolt",
  stones: "stones",
  ice: "freeze",
};
/** Below these, only the player's own row is shown. */
const MOST_ROWS = 8;

export interface PartyStanding {
  member: MemberView;
  place: number;
  points: number;
}

/** Best first. Those who have left keep their points. */
export function partyStandings(room: Room): PartyStanding[] {
  const scores = everyoneIn(room).flatMap((member) => {
    const points = room.party?.points[member.id];
    return points === undefined ? [] : [{ member, points }];
  });
  return placed(scores, ({ points }) => [-points]);
}

export function isPartyOver({ party }: Room): boolean {
  return party?.played === PARTY_TWISTS.length;
}

/** Of the race that is on, or else the next, from 0. */
function roundOf({ played }: PartyView): number {
  return played % PARTY_TWISTS.length;
}

export function roundText(party: PartyView): string {
  return t("party.round", {
    round: roundOf(party) + 1,
    all: PARTY_TWISTS.length,
    twist: t(`party.twists.${party.twist}`),
  });
}

/** The five races in a row, with the next one marked. */
export function PartyTrack({ party }: { party: PartyView }): JSX.Element {
  return (
    <ol class="party-track" aria-label={t("party.title")}>
      {range(PARTY_TWISTS.length).map((round) => {
        const isNext = round === roundOf(party);
        const twist = isNext ? party.twist : PARTY_TWISTS[round]!;
        return (
          <li key={round} aria-current={isNext ? "step" : undefined} data-done={round < roundOf(party)}>
            <Emoji name={EMOJI[twist]} />
            <small>{t(`party.twists.${twist}`)}</small>
          </li>
        );
      })}
    </ol>
  );
}

export function PartyTable({ room }: { room: Room }): JSX.Element | null {
  const { party, me } = room;
  if (!party?.played) return null;
  const standings = partyStandings(room);
  const title = t("party.after", { played: party.played, all: PARTY_TWISTS.length });
  return (
    <section class="party-table">
      <h3>{title}</h3>
      <ol aria-label={title}>
        {standings
          .filter(({ member }, index) => index < MOST_ROWS || member.id === me?.id)
          .map(({ member, place, points }) => (
            <li
              key={member.id}
              style={{ "--colour": racerColour(member.colour), "--share": points / (standings[0]!.points || 1) }}
            >
              <b class="place">{place}</b>
              <RacerName entrant={member} isMe={member.id === me?.id} />
              <small>{party.gained[member.id] ? `+${party.gained[member.id]}` : ""}</small>
              <b>{points}</b>
            </li>
          ))}
      </ol>
    </section>
  );
}
