import type { JSX } from "preact";
import { KeepOffer } from "../../../account/keep-offer.tsx";
import { SignInHint } from "../../../account/sign-in-link.tsx";
import { t } from "../../../platform/language/index.ts";
import { TeamPointsList } from "../../../race/results/team-points.tsx";
import { ReportUploadButton } from "../../../room/race-settings.tsx";
import { Panel, SitePage } from "../../../ui/site-page.tsx";
import { Entrants } from "../entrants.tsx";
import { LastMistakes, type LobbyProps } from "../lobby.tsx";
import { titleOf } from "../status-text.ts";
import { Marks } from "./marks.tsx";
import { OwnWork } from "./own-work.tsx";
import { TeacherControls, TeacherSettings } from "./teacher.tsx";
import styles from "./page.module.css";

/** Homework between its boards: a pupil's own work, or for a teacher everyone's marks. */
export function HomeworkPage({ tournament, last, onPlay, onEnter }: LobbyProps & { onPlay: () => void }): JSX.Element {
  const { code, role, me, settings, isUnranked, phase, teams } = tournament;
  const ranking = !isUnranked && phase !== "waiting" && (
    <Panel title={t("homework.ranking")}>
      <TeamPointsList teams={teams} />
      <Entrants tournament={tournament} isPlain={role !== undefined} />
    </Panel>
  );
  const own = (!role || me) && (
    <>
      <OwnWork tournament={tournament} onPlay={onPlay} />
      <LastMistakes last={last} />
    </>
  );
  if (!role) {
    return (
      <SitePage title={titleOf(tournament)}>
        <div class={`stack ${styles.own}`}>
          {own}
          {ranking}
          {settings && <ReportUploadButton settings={settings} isOwn={false} />}
          {!tournament.class && <SignInHint text={t("signIn.ownEvent")} />}
        </div>
      </SitePage>
    );
  }
  return (
    <SitePage title={titleOf(tournament)}>
      <div class={`two-columns ${styles.teacher}`}>
        <TeacherControls tournament={tournament} />
        <div class={`stack ${styles.marks}`}>
          <Marks tournament={tournament} />
          {ranking}
        </div>
        <div class="stack">
          {own}
          {phase !== "over" && <TeacherSettings tournament={tournament} onEnter={onEnter} />}
          {role === "owner" && <KeepOffer moment="event" subject={code} />}
        </div>
      </div>
    </SitePage>
  );
}
