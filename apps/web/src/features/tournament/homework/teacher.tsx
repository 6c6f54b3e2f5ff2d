import type { JSX } from "preact";
import { t } from "../../../platform/language/index.ts";
import { markedIn, STATUSES } from "../../../room/homework/marks.ts";
import { NamesField, TimeLimitField } from "../../../room/hosting/fields.tsx";
import { AddTimeButton, RaceControls } from "../../../room/hosting/race-controls.tsx";
import { JoinOptions } from "../../../room/invitation.tsx";
import { useSettingsDraft } from "../../../room/use-settings-draft.ts";
import { Button, TextLink } from "../../../ui/button.tsx";
import { ConfirmButton } from "../../../ui/dialog.tsx";
import { Fold, Switch } from "../../../ui/fields.tsx";
import { Problem } from "../../../ui/notice.tsx";
import { Panel } from "../../../ui/site-page.tsx";
import { CardInvitation } from "../class-entry.tsx";
import { ReportLinks } from "../lobby.tsx";
import { CoHostButton } from "../owner.tsx";
import type { Tournament } from "../use-tournament.ts";
import { dayAfter, DeadlineButton } from "./deadline.tsx";
import { RankingField } from "./fields.tsx";
import { describeHomework, dueStatus, isPastDeadline } from "./status-text.ts";
import styles from "../tournament.module.css";

/** The deadline and what can be done about it, and the downloads. */
export function TeacherControls({ tournament }: { tournament: Tournament }): JSX.Element {
  const { phase, settings, standings, deadline, isPaused, isUnranked, send } = tournament;
  const marks = markedIn(standings).map(({ homework }) => homework);
  const ending = (
    <>
      <DeadlineButton tournament={tournament} />
      <ConfirmButton
        danger
        label={t("homework.close")}
        yes={t("homework.closeYes")}
        onYes={() => send({ type: "finish" })}
      >
        <p>{t("homework.closeText")}</p>
      </ConfirmButton>
    </>
  );
  // Once everyone's deadline has passed, a day on top of it may have passed too.
  const addDay = (): Promise<boolean> =>
    send({ type: "deadline", at: dayAfter(isPastDeadline(tournament) ? Date.now() : deadline!) });

  return (
    <Panel title={dueStatus(tournament)}>
      <p class="quiet">{describeHomework(tournament)}</p>
      {marks.length > 0 && (
        <ul class="chips">
          {STATUSES.map((status) => (
            <li key={status}>
              {t(`homework.status.${status}`)}
              <b class="highlight">{marks.filter((mark) => mark.status === status).length}</b>
            </li>
          ))}
        </ul>
      )}
      {phase === "running" && isPastDeadline(tournament) && <p>{t("homework.openForSome")}</p>}
      {phase === "waiting" && <Button primary large label={t("room.start")} onClick={() => send({ type: "start" })} />}
      {phase === "running" && (
        <RaceControls
          isPaused={isPaused}
          isSeldomPaused
          more={<AddTimeButton unit="day" onAdd={addDay} />}
          ending={ending}
          onControl={send}
        />
      )}
      {phase === "over" && settings && <DeadlineButton tournament={tournament} />}
      {marks.length > 0 && <ReportLinks tournament={tournament} />}
      {settings && <RankingField isRanked={!isUnranked} onChange={(ranked) => send({ type: "rank", ranked })} />}
      {tournament.class && <TextLink label={t("classEvent.toClass")} href={`class/${tournament.class.id}`} />}
    </Panel>
  );
}

export function TeacherSettings({ tournament, onEnter }: { tournament: Tournament; onEnter: () => void }): JSX.Element {
  const { code, role, me, send } = tournament;
  const draft = useSettingsDraft({ settings: tournament.settings! }, send);
  const { settings, change, problem } = draft;
  return (
    <section class={`panel stack ${styles.sections}`}>
      {tournament.class ? (
        <Fold title={t("classEvent.howToGetIn")}>
          <CardInvitation tournament={tournament} />
        </Fold>
      ) : (
        <Fold title={t("tournament.invite")} open>
          <JoinOptions code={code} isLocked={settings.locked} prefix="t" />
        </Fold>
      )}
      <Fold title={t("settings.more")}>
        <TimeLimitField {...draft} />
        {!tournament.class && (
          <>
            <Switch label={t("tournament.lock")} value={settings.locked} onChange={(locked) => change({ locked })} />
            <NamesField {...draft} />
            {role === "owner" && <CoHostButton tournament={tournament} />}
            {!me && <TextLink label={t("homework.playToo")} onClick={onEnter} />}
          </>
        )}
        {problem && <Problem>{t(`refusal.${problem}`)}</Problem>}
      </Fold>
    </section>
  );
}
