import type { EntrantView, HomeworkMark, ParticipantCommand } from "@tilerace/protocol";
import { Ellipsis, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../../platform/guest.ts";
import { t } from "../../../platform/language/index.ts";
import { ByStatus } from "../../../room/homework/by-status.tsx";
import { accuracyText, attemptText } from "../../../room/homework/marks.ts";
import {
  ParticipantFields,
  RemoveButton,
  TeamField,
  WithTypedName,
} from "../../../room/hosting/participant-fields.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { ConfirmButton, Dialog } from "../../../ui/dialog.tsx";
import { nameOf } from "../../../ui/racer-name.tsx";
import { Panel } from "../../../ui/site-page.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import type { Tournament } from "../use-tournament.ts";
import { DeadlineButton, dueText } from "./deadline.tsx";
import { isPastDeadline } from "./status-text.ts";
import styles from "./marks.module.css";

/** Everyone's mark, with what their teacher can do for each. */
export function Marks({ tournament }: { tournament: Tournament }): JSX.Element {
  const { standings, rounds, settings } = tournament;
  const [chosen, choose] = useState<number>();
  const pupil = standings.find(({ entrant }) => entrant === chosen);
  return (
    <Panel title={t("homework.marks")}>
      <ByStatus entrants={standings}>
        {(group, label) => (
          <ul class={styles.marks} aria-label={label}>
            {group.map((each) => (
              <li key={each.entrant} class="row">
                <div class="grow">
                  <WithTypedName typedName={each.typedName}>
                    <bdi class="medium">{nameOf(each)}</bdi>
                  </WithTypedName>
                  <small class="quiet">{notesOn(each.homework).join(" · ")}</small>
                </div>
                {each.homework.status !== "not-started" && (
                  <span class="nowrap">{t("standings.someOf", { played: each.homework.boards, all: rounds })}</span>
                )}
                {accuracyText(each.homework) && <b title={t("homework.accuracy")}>{accuracyText(each.homework)}</b>}
                {settings && (
                  <IconButton
                    icon={Ellipsis}
                    label={t("room.optionsFor", { name: nameOf(each) })}
                    onClick={() => choose(each.entrant)}
                  />
                )}
              </li>
            ))}
          </ul>
        )}
      </ByStatus>
      {pupil?.homework && (
        <PupilDialog tournament={tournament} pupil={pupil} mark={pupil.homework} onClose={() => choose(undefined)} />
      )}
    </Panel>
  );
}

function notesOn({ status, boardsLeft, deadline, tries }: HomeworkMark): string[] {
  return [
    deadline && dueText(deadline),
    tries && t("homework.try", { number: tries }),
    status !== "done" && boardsLeft === 0 && t("homework.needsTry"),
  ].filter((note) => typeof note === "string");
}

interface PupilDialogProps {
  tournament: Tournament;
  pupil: EntrantView;
  mark: HomeworkMark;
  onClose: () => void;
}

function PupilDialog({ tournament, pupil, mark, onClose }: PupilDialogProps): JSX.Element {
  const { phase, rounds, settings } = tournament;
  const { entrant } = pupil;
  const accuracy = accuracyText(mark);
  const send = (command: ParticipantCommand): unknown => tournament.send({ ...command, entrant });
  const lock = (): unknown => tournament.send({ type: "configure", settings: { locked: true } });

  async function giveAnotherTry(): Promise<void> {
    if (await tournament.send({ type: "another-try", entrant })) toast(t("homework.tryGiven", { name: nameOf(pupil) }));
  }

  return (
    <Dialog title={nameOf(pupil)} onClose={onClose}>
      <ul class="chips">
        <li>{t("homework.boardsDone", { done: mark.boards, all: rounds })}</li>
        {accuracy && <li>{t("homework.accuracyOf", { accuracy })}</li>}
        {notesOn(mark).map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      <Attempts id={tournament.id!} pupil={pupil} />
      {phase !== "waiting" && <DeadlineButton tournament={tournament} pupil={pupil} />}
      {mark.status !== "not-started" && (
        <ConfirmButton
          icon={RotateCcw}
          label={t("homework.anotherTry")}
          yes={t("homework.anotherTryYes")}
          onYes={giveAnotherTry}
        >
          <p>{t("homework.anotherTryText", { name: nameOf(pupil) })}</p>
          {isPastDeadline(tournament) && <p>{t("homework.weekMore")}</p>}
        </ConfirmButton>
      )}
      {pupil.team !== undefined && (
        <TeamField team={pupil.team} count={tournament.teamCount} onChange={(team) => send({ type: "team", team })} />
      )}
      {!tournament.class && (
        <>
          <ParticipantFields participant={pupil} mayAppoint={false} send={send} />
          <RemoveButton
            label={t("homework.remove")}
            text={t("homework.removeText")}
            name={nameOf(pupil)}
            onLock={phase !== "over" && !settings!.locked ? lock : undefined}
            send={send}
          />
        </>
      )}
    </Dialog>
  );
}

/** Every go that a pupil has had at a board. Only the report has them. */
function Attempts({ id, pupil }: { id: string; pupil: EntrantView }): JSX.Element | null {
  const { value: report } = useLoaded(() => api().call("GET contests/:id", { id }), [JSON.stringify(pupil.homework)]);
  const attempts = report?.entrants.find(({ entrant }) => entrant === pupil.entrant)?.attempts ?? [];
  if (attempts.length === 0) return null;
  return (
    <ol aria-label={t("standings.boards")}>
      {attempts.map((attempt, index) => (
        <li key={index} class="row spread">
          <span class="quiet">
            {t("standings.board", { round: attempt.round + 1 })}
            {attempt.try > 1 && ` · ${t("homework.try", { number: attempt.try })}`}
          </span>
          {attemptText(attempt.run)}
        </li>
      ))}
    </ol>
  );
}
