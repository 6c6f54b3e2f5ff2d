import type { JSX } from "preact";
import { api, storeName } from "../../../platform/guest.ts";
import { t } from "../../../platform/language/index.ts";
import { accuracyText } from "../../../room/homework/marks.ts";
import { NameField } from "../../../room/hosting/fields.tsx";
import { Button } from "../../../ui/button.tsx";
import { Panel } from "../../../ui/site-page.tsx";
import type { Tournament } from "../use-tournament.ts";
import { describeHomework, dueStatus, isPastDeadline } from "./status-text.ts";
import styles from "../tournament.module.css";

/** What is left of a pupil's homework, her mark so far, and how to go on or stop. */
export function OwnWork({ tournament, onPlay }: { tournament: Tournament; onPlay: () => void }): JSX.Element {
  const { code, me, role, rounds, room, phase, isPaused, isUnranked, entrants, submit } = tournament;
  const mark = me?.homework;
  const { boards: done = 0, boardsLeft = 0 } = mark ?? {};
  const accuracy = mark && accuracyText(mark);
  const canPlay = mark !== undefined && phase === "running" && !isPastDeadline(tournament) && boardsLeft > 0;
  const rename = (name: string): Promise<void> =>
    api()
      .call("POST tournaments/:code/join", { code, body: { name } })
      .then(() => storeName(name));

  function status(): string {
    if (mark?.status === "done" && !canPlay) return t("homework.allDone");
    if (phase === "waiting") return t("homework.comeBack");
    if (isPastDeadline(tournament)) return t(mark ? "homework.tooLate" : "homework.refusals.tournament-over");
    if (boardsLeft === 0) return t("homework.noneLeft");
    return isPaused ? t("homework.paused") : t("homework.boardsLeft", { count: boardsLeft });
  }

  return (
    <Panel title={dueStatus(tournament)}>
      <p class="quiet">{describeHomework(tournament)}</p>
      <p role="status" class={styles.status}>
        {status()}
      </p>
      {mark && mark.status !== "not-started" && (
        <ul class="chips" aria-label={t("homework.yourMark")}>
          <li>{t("homework.boardsDone", { done, all: rounds })}</li>
          {accuracy && <li>{t("homework.accuracyOf", { accuracy })}</li>}
          {!isUnranked && <li>{t("tournament.yourPlace", { place: me.place, all: entrants })}</li>}
        </ul>
      )}
      {canPlay && (
        <>
          {mark.tries && <p>{t("homework.hasAnotherTry")}</p>}
          <Button
            primary
            large
            label={t("homework.playBoard", { board: rounds - boardsLeft + 1, all: rounds })}
            disabled={!room || isPaused}
            onClick={onPlay}
          />
          <small class="quiet">{t(tournament.class ? "homework.mayStop" : "homework.mayStopHere")}</small>
        </>
      )}
      {tournament.class && !role && <Button primary={!canPlay} label={t("classEvent.toMyClass")} href="my-class" />}
      {me && !tournament.class && phase !== "over" && (
        <NameField
          label={t("room.yourName")}
          name={me.name}
          disabled={me.muted ?? me.isNameFixed}
          onRename={(name) => submit(rename(name))}
        />
      )}
    </Panel>
  );
}
