import type { CurrentRating, Entrant, Matchup, RaceCard } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { api } from "../platform/guest.ts";
import { ratingText, signed } from "../platform/language/formats.ts";
import { t } from "../platform/language/index.ts";
import { Portrait } from "../race/portrait.tsx";
import { racerColour } from "../ui/colours.ts";
import { nameOf } from "../ui/racer-name.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { isNameHidden } from "./hidden-names.ts";
import type { Room } from "./use-room.ts";
import styles from "./versus.module.css";

interface VersusProps {
  room: Room;
  card: RaceCard;
  /** Goes between the two. */
  children: ComponentChildren;
}

/** How a duel opens. The ratings and the record come from the server, into lines that are kept free for them. */
export function Versus({ room, card, children }: VersusProps): JSX.Element {
  const ownSeat = card.entrants.findIndex(({ member }) => member === room.player.id);
  const seats = ownSeat === 1 ? [1, 0] : [0, 1];
  const rival = card.entrants[seats[1]!]!;
  const hasMatchup = ownSeat >= 0 && !rival.bot && !rival.ghost;
  const { value: matchup } = useLoaded(
    async () =>
      hasMatchup ? api().call("GET rooms/:code/matchup", { code: room.code, rival: rival.member }) : undefined,
    [],
  );
  const isKnown = matchup && !isNameHidden(room, rival.member);
  const ratings = [matchup && ratingLine(matchup.own), isKnown && ratingLine(matchup.rival)];
  const score = card.stakes?.format === "room" ? undefined : card.stakes?.score;

  return (
    <div class={styles.versus} data-part="versus">
      {seats.map((seat, side) => (
        <div key={seat} class={styles.side} style={{ "--colour": racerColour(card.entrants[seat]!.colour) }}>
          <span class={`center ${styles.face}`}>
            <Portrait racer={card.entrants[seat]!} />
          </span>
          <bdi>{nameOf(card.entrants[seat]!)}</bdi>
          <small>{labelOf(card.entrants[seat]!, seat === ownSeat)}</small>
          {hasMatchup && <p>{ratings[side]}</p>}
        </div>
      ))}
      <div class={styles.middle}>
        {children}
        <b>{score?.some(Boolean) ? seats.map((seat) => score[seat]).join(" – ") : t("picture.versus")}</b>
      </div>
      {hasMatchup && (
        <div class={styles.facts}>
          <p>{isKnown && recordText(matchup)}</p>
          {card.isRated && <p class="highlight">{stakesText(matchup)}</p>}
          <p class="quiet small">
            {(matchup?.own?.isProvisional || matchup?.rival?.isProvisional) && t("duel.provisional")}
          </p>
        </div>
      )}
    </div>
  );
}

function labelOf({ bot, isBotAccount, ghost }: Entrant, isMe: boolean): string {
  const labels = [
    isMe && t("room.you"),
    (bot || isBotAccount) && t("room.bot"),
    bot && t(`strength.${bot}`),
    ghost && t("duel.ghost"),
  ];
  return labels.filter(Boolean).join(" · ");
}

function ratingLine(current: CurrentRating | undefined): string {
  return current ? t("duel.rating", { rating: ratingText(current) }) : t("duel.noRating");
}

function recordText({ record }: Matchup): string {
  return record.wins + record.losses + record.draws === 0 ? t("duel.firstMeeting") : t("duel.record", record);
}

function stakesText(matchup: Matchup | undefined): string {
  const { stakes } = matchup ?? {};
  return stakes ? t("duel.stakes", { win: signed(stakes.win), loss: signed(stakes.loss) }) : t("duel.rated");
}
