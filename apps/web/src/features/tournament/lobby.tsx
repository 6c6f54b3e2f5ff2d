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
import { Entrants } from "./entrants.tsx";
import { LiveBoards } from "./live-boards.tsx";
import { OwnerBar, OwnerSettings } from "./owner.tsx";
import { Winners } from "./standings.tsx";
import type { Tournament } from "./use-tournament.ts";
import { statusText, stageText, titleOf } from "./status-text.ts";
import { TeamPointsList } from "../../race/results/team-points.tsx";
import { Button, TextLink } from "../../ui/button.tsx";
import { Fold } from "../../ui/fields.tsx";
import styles from "./tournament.module.css";
import { KeepOffer } from "../../account/keep-offer.tsx";
import { SignInHint } from "../../account/sign-in-link.tsx";

interface LobbyProps {
  tournament: Tournament;
  /** Why this page could not enter. */
  problem?: string;
  /** The latest race that it has played. */
  last?: LiveRace;
  /** Begins a challenge's next board. */
  onPlay: () => void;
}

/** A tournament between one's own races: what is next, the standings, and for whoever is in charge their controls. */
export function TournamentLobby({ tournament, problem, last, onPlay }: LobbyProps): JSX.Element {
  const { code, phase, settings, role, me, lanes = [] } = tournament;
  const Mistakes = last && uiOf(last.race.setup.game).Mistakes;
  const isOn = phase !== "over";
  return (
    <SitePage title={titleOf(tournament)}>
      <div class={`two-columns ${styles.lobby}`}>
        <div class="stack">
          <Panel title={stageText(tournament)}>
            {isOn ? (
              <Status tournament={tournament} problem={problem} onPlay={onPlay} />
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
          </Panel>
          {role === "owner" && <KeepOffer moment="event" subject={code} />}
          {isOn && tournament.format !== "challenge" && <AudienceLinks tournament={tournament} />}
          {!role && lanes.length > 0 && <LiveBoards tournament={tournament} />}
          {Mistakes && last.card.board.hand && (
            <section class="panel stack">
              <Mistakes card={last.card} race={last.race} seat={last.seat} />
            </section>
          )}
          {role && isOn && (
            <section class={`panel stack ${styles.sections}`}>
              <Fold title={t("tournament.invite")} open={phase === "waiting"}>
                <JoinOptions code={code} isLocked={settings!.locked} prefix="t" />
              </Fold>
              <Fold title={t("settings.more")}>
                <OwnerSettings tournament={tournament} />
              </Fold>
            </section>
          )}
        </div>
        {!!tournament.bracket?.length && (
          <Panel title={t("tournament.bracket")}>
            <Bracket {...tournament} />
          </Panel>
        )}
        <Panel title={t("room.racerCount", { count: tournament.entrants })}>
          {phase !== "waiting" && <TeamPointsList teams={tournament.teams} />}
          <Entrants tournament={tournament} />
          {settings && <ReportUploadButton settings={settings} isOwn={role !== undefined} />}
        </Panel>
      </div>
      {!role && <SignInHint text={t("signIn.ownEvent")} />}
    </SitePage>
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

function Status({ tournament, problem, onPlay }: Omit<LobbyProps, "last">): JSX.Element {
  const { code, format, phase, settings, me, role, rounds, room, teamCount, lanes = [], isPaused, submit } = tournament;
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
        {[t("room.racerCount", { count: tournament.entrants }), ...describeSettings(settings!)].join(" · ")}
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
      {isIn && format === "challenge" && phase === "running" && me.races < rounds && (
        <Button
          primary
          large
          label={t("tournament.playBoard", { round: me.races + 1, rounds })}
          disabled={!room || isPaused}
          onClick={onPlay}
        />
      )}
      {isIn && (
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
      {isIn && !me.isOut && <LeaveButton tournament={tournament} />}
      {!isIn && (me || phase === "waiting" || format !== "knockout") && (
        <button class={role ? "text-link" : "button primary"} onClick={() => submit(enter())}>
          {t(role ? "tournament.raceToo" : "home.join")}
        </button>
      )}
    </>
  );
}

function ReportLinks({ tournament }: { tournament: Tournament }): JSX.Element {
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
