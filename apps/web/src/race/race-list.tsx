import { MODES } from "@tilerace/engine";
import type { RacerSummary, RaceSummary } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Emoji } from "../ui/emoji.tsx";
import { dateText, signed, sizeText } from "../platform/language/formats.ts";
import { language, t } from "../platform/language/index.ts";
import { finishText } from "./figure.ts";
import { nameOf } from "../ui/racer-name.tsx";
import styles from "./race-list.module.css";

const MAX_NAMED = 3;

export function racerNames(racers: Pick<RacerSummary, "name" | "bot" | "isBotAccount" | "ghost">[]): JSX.Element {
  return (
    <b>
      {racers.slice(0, MAX_NAMED).map((racer, index) => (
        <>
          {index > 0 && " · "}
          {racer.isBotAccount && <Emoji name="robot" label={t("room.bot")} />}
          {racer.ghost && <Emoji name="ghost" label={t("kind.ghost")} />}
          <bdi>{nameOf(racer)}</bdi>
        </>
      ))}
      {racers.length > MAX_NAMED && ` +${racers.length - MAX_NAMED}`}
    </b>
  );
}

/** Finished races, each a link to its replay. With a `player`, it gives that player's result, and otherwise the winner's. */
export function RaceList({ races, player }: { races: RaceSummary[]; player?: string }): JSX.Element {
  return (
    <ul class={styles.races}>
      {races.map(({ id, game, mode, kind, size, endedAt, isVoid, racers }) => {
        const ranked = racers.toSorted((a, b) => a.place - b.place);
        // A ghost carries its player's id too.
        const own = ranked.find((racer) => player !== undefined && racer.player === player && !racer.ghost);
        const { place, time, score, rating, gaveUp, tooFast } = own ?? ranked[0]!;
        const steps = MODES[mode].decider === "steps" ? score : undefined;
        const finish = time === undefined ? "–" : finishText(time, steps);
        const figure = MODES[mode].decider === "score" ? t("race.points", { count: score }) : finish;
        const facts = [
          t(`game.${game}`),
          sizeText(size),
          mode !== "race" && t(`mode.${mode}`),
          kind !== "friends" && t(`kind.${kind}`),
          dateText(endedAt, language.value),
        ];
        const outcome = [
          // A race of one has no places, nor has one that everyone gave up.
          player && !isVoid && racers.length > 1 && racers.some((racer) => !racer.gaveUp) && `#${place}`,
          rating && signed(rating.after - rating.before),
          tooFast && t("results.marked"),
          isVoid && t("ladder.void"),
        ];
        return (
          <li key={id}>
            <a href={`replay/${id}`}>
              {racerNames(ranked)}
              <span>{gaveUp ? t("race.gaveUp") : figure}</span>
              <small class="quiet">{facts.filter(Boolean).join(" · ")}</small>
              <small class="quiet">{outcome.filter(Boolean).join(" · ")}</small>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
