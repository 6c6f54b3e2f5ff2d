import type { LiveRace } from "@tilerace/client";
import type { BodyOf } from "@tilerace/protocol";
import { Presentation } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { uiOf } from "../../games/games.ts";
import { api, guest, storeName } from "../../platform/guest.ts";
import { AvatarPicker } from "../../ui/avatar-picker.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Panel, SitePage } from "../../ui/site-page.tsx";
import { t } from "../../platform/language/index.ts";
import { NameField } from "../../room/hosting/fields.tsx";
import { Audience } from "../../race/audience.tsx";
import { BroadcastButton } from "../../room/hosting/broadcast-button.tsx";
import { TeamField } from "../../room/hosting/participant-fields.tsx";
import { ResultsButton } from "../../room/results/results-button.tsx";
import { JoinOptions } from "../../room/invitation.tsx";
import { ReportUploadButton } from "../../room/race-settings.tsx";
import { describeSettings } from "../../room/describe-settings.ts";
import { Bracket } from "../../room/results/bracket.tsx";
import { RacerName } from "../../ui/racer-name.tsx";
import { Attendance, CardInvitation } from "./class-entry.tsx";
import { Entrants } from "./entrants.tsx";
import { LiveBoards } from "./live-boards.tsx";
import { FinishButton, OwnerBar, OwnerSettings } from "./owner.tsx";
import { Winners } from "./standings.tsx";
import type { Tournament } from "./use-tournament.ts";
import { countText, statusText, stageText, titleOf } from "./status-text.ts";
import { TeamPointsList } from "../../race/results/team-points.tsx";
import { Button, TextLink } from "../../ui/button.tsx";
import { Fold } from "../../ui/fields.tsx";
import styles from "./tournament.module.css";
import { KeepOffer } from "../../account/keep-offer.tsx";
import { SignInHint } from "../../account/sign-in-link.tsx";

export interface LobbyProps {
  tournament: Tournament;
  /** Why this page could not enter. */
  problem?: string;
  /** The latest race that it has played. */
  last?: LiveRace;
  /** Enters this player, after asking for a name if one is wanted. */
  onEnter: () => void;
}

/** A tournament between one's own races: what is next, the standings, and for whoever is in charge their controls. */
export function TournamentLobby({ tournament, problem, last, onEnter }: LobbyProps): JSX.Element {
  const { code, phase, settings, role, me, lanes = [] } = tournament;
  const isOn = phase !== "over";
  // A pupil is sent only the top of the list.
  const isWholeClass = tournament.standings.length === tournament.entrants;
  return (
    <SitePage title={titleOf(tournament)}>
      <div class={`two-columns ${styles.lobby}`}>
        <div class="stack">
          <Panel title={stageText(tournament)}>
            {isOn ? (
              <Status tournament={tournament} problem={problem} onEnter={onEnter} />
            ) : (
              <Winners tournament={tournament} />
            )}
            {!isOn && me && me.races > 0 && (
              <p class={`highlight ${styles.ownPlace}`}>
                {t("tournament.yourPlace", { place: me.place, all: tournament.entrants })}
              </p>
            )}
            {role && <OwnerBar tournament={tournament} />}
            {role && phase === "waiting" && (
              <Button icon={Presentation} label={t("invite.projector")} href={`t/${code}/projector`} target="_blank" />
            )}
            {role && (!isOn || tournament.standings.some(({ points }) => points > 0)) && (
              <ReportLinks tournament={tournament} />
            )}
            {tournament.class && role && (
              <TextLink label={t("classEvent.toClass")} href={`class/${tournament.class.id}`} />
            )}
            {tournament.class && !role && !isOn && <Button primary label={t("classEvent.toMyClass")} href="my-class" />}
            {tournament.class && !role && isOn && <TextLink label={t("classEvent.toMyClass")} href="my-class" />}
          </Panel>
          {role === "owner" && <KeepOffer moment="event" subject={code} />}
          {isOn && !tournament.class && <AudienceLinks tournament={tournament} />}
          {!role && lanes.length > 0 && <LiveBoards tournament={tournament} />}
          <LastMistakes last={last} />
          {role && isOn && (
            <section class={`panel stack ${styles.sections}`}>
              <Fold
                title={t(tournament.class ? "classEvent.howToGetIn" : "tournament.invite")}
                open={phase === "waiting"}
              >
                {tournament.class ? (
                  <CardInvitation tournament={tournament} />
                ) : (
                  <JoinOptions code={code} isLocked={settings!.locked} prefix="t" />
                )}
              </Fold>
              <Fold title={t("settings.more")}>
                <OwnerSettings tournament={tournament} />
              </Fold>
              {tournament.class && <FinishButton isLesson onFinish={() => tournament.send({ type: "finish" })} />}
            </section>
          )}
        </div>
        {!!tournament.bracket?.length && (
          <Panel title={t("tournament.bracket")}>
            <Bracket {...tournament} />
          </Panel>
        )}
        <Panel title={countText(tournament)}>
          {tournament.class && isOn && (role || (phase === "waiting" && isWholeClass)) && (
            <Attendance pupils={tournament.standings} onlyMissing={phase !== "waiting"} />
          )}
          {phase !== "waiting" && <TeamPointsList teams={tournament.teams} />}
          {(!tournament.class || phase !== "waiting" || settings!.rules.teams) && <Entrants tournament={tournament} />}
          {settings && <ReportUploadButton settings={settings} isOwn={role !== undefined} />}
        </Panel>
      </div>
      {!role && !tournament.class && <SignInHint text={t("signIn.ownEvent")} />}
    </SitePage>
  );
}

export function LastMistakes({ last }: Pick<LobbyProps, "last">): JSX.Element | null {
  const Mistakes = last && uiOf(last.race.setup.game).Mistakes;
  if (!Mistakes || !last.card.board.hand) return null;
  return (
    <section class="panel stack">
      <Mistakes card={last.card} race={last.race} seat={last.seat} />
    </section>
  );
}

function AudienceLinks({ tournament }: { tournament: Tournament }): JSX.Element {
  const { code, settings, title, role, viewers, send } = tournament;
  return (
    <div class="row">
      <BroadcastButton
        code={code}
        prefix="t"
        isOwner={role === "owner"}
        settings={{ ...settings!, title }}
        configure={role && send}
      />
      <TextLink label={t("broadcast.watchIt")} href={`t/${code}/watch`} target="_blank" />
      <Audience count={viewers} />
    </div>
  );
}

function Status({ tournament, problem, onEnter }: Omit<LobbyProps, "last">): JSX.Element {
  const { code, format, phase, settings, me, role, teamCount, lanes = [], submit } = tournament;
  const enter = (request: Partial<BodyOf<"POST tournaments/:code/join">> = {}): Promise<unknown> =>
    api().call("POST tournaments/:code/join", {
      code,
      body: { name: me?.name ?? guest().name, avatar: guest().avatar, ...request },
    });
  const isIn = me !== undefined && !me.hasLeft;
  const status = statusText(tournament);
  const done = lanes.filter(({ time, gaveUp }) => gaveUp || time !== undefined).length;
  return (
    <>
      <p class="quiet">
        {[
          countText(tournament),
          ...describeSettings(settings!),
          ...(tournament.isByNeed ? [t("classEvent.isByNeed")] : []),
        ].join(" · ")}
      </p>
      {phase === "waiting" && <p class="quiet">{t(`tournament.formats.${format}.text`)}</p>}
      {problem && !me && <p class="problem">{problem}</p>}
      {status && (
        <p role="status" class={styles.status}>
          {status}
        </p>
      )}
      {role && format === "rounds" && lanes.length > 0 && (
        <p>{t("tournament.finishers", { done, all: lanes.length })}</p>
      )}
      {isIn && phase === "running" && me.races > 0 && (
        <p class={`highlight ${styles.ownPlace}`}>
          {t("tournament.yourPlace", { place: me.place, all: tournament.entrants })}
        </p>
      )}
      {isIn && tournament.class && <RacerName entrant={me} isMe />}
      {isIn && !tournament.class && (
        <div class="row">
          <AvatarPicker onChosen={(avatar) => submit(enter({ avatar }))} />
          <NameField
            label={t("room.yourName")}
            name={me.name}
            disabled={me.muted ?? me.isNameFixed}
            onRename={(name) => submit(enter({ name }).then(() => storeName(name)))}
          />
        </div>
      )}
      {isIn && me.team !== undefined && phase === "waiting" && (
        <TeamField team={me.team} count={teamCount} onChange={(team) => submit(enter({ team }))} />
      )}
      {isIn && !me.isOut && !tournament.class && <LeaveButton tournament={tournament} />}
      {!isIn && !(role && tournament.class) && (me || phase === "waiting" || format !== "knockout") && (
        <button class={role ? "text-link" : "button primary"} onClick={me ? () => submit(enter()) : onEnter}>
          {t(role ? "tournament.raceToo" : "home.join")}
        </button>
      )}
    </>
  );
}

export function ReportLinks({ tournament }: { tournament: Tournament }): JSX.Element {
  const { id, code, phase } = tournament;
  return (
    <div class="row wrap">
      <ResultsButton of="tournaments" id={code} title={titleOf(tournament)} />
      {id && (
        <Button
          grow
          label={t("contests.report")}
          href={`contest/${id}`}
          target={phase === "over" ? undefined : "_blank"}
        />
      )}
    </div>
  );
}

/** Before the start there is nothing to lose, and so no question. */
function LeaveButton({ tournament: { code, phase, submit } }: { tournament: Tournament }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const leave = (): Promise<boolean> => submit(api().call("POST tournaments/:code/leave", { code }));
  return (
    <>
      <TextLink label={t("tournament.leave")} onClick={() => (phase === "waiting" ? leave() : setAsking(true))} />
      {isAsking && (
        <Confirm title={t("tournament.leave")} yes={t("leaving.yes")} onYes={leave} onClose={() => setAsking(false)}>
          <p>{t("leaving.text")}</p>
        </Confirm>
      )}
    </>
  );
}
