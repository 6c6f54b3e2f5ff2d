import { Smartphone } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { ConfirmButton, Dialog } from "../../ui/dialog.tsx";
import { Fold, Switch } from "../../ui/fields.tsx";
import { Problem } from "../../ui/notice.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { t } from "../../platform/language/index.ts";
import { ConductFields, TimingFields } from "../../room/hosting/fields.tsx";
import { AddTimeButton, RaceControls } from "../../room/hosting/race-controls.tsx";
import { BoardAndRules } from "../../room/more-settings.tsx";
import { Presets } from "../../room/race-settings.tsx";
import { useSettingsDraft } from "../../room/use-settings-draft.ts";
import { dayAfter, DeadlineButton } from "./deadline.tsx";
import { Entrants } from "./entrants.tsx";
import type { Tournament } from "./use-tournament.ts";
import { Button } from "../../ui/button.tsx";

/** The one thing to do next, or the controls of the races that are on. */
export function OwnerBar({ tournament }: { tournament: Tournament }): JSX.Element | null {
  const { format, phase, settings, heats, played, deadline, isPaused, send } = tournament;
  if (phase === "over") return format === "challenge" && settings ? <DeadlineButton tournament={tournament} /> : null;
  // Homework has no one race to end.
  if (deadline) {
    const more = <AddTimeButton unit="day" onAdd={() => send({ type: "deadline", at: dayAfter(deadline) })} />;
    const ending = (
      <>
        <DeadlineButton tournament={tournament} />
        <FinishButton send={send} format={tournament.format} />
      </>
    );
    return <RaceControls isPaused={isPaused} more={more} ending={ending} onControl={send} />;
  }
  if (phase === "running" && (heats > 0 || format !== "rounds"))
    return <RaceControls isPaused={isPaused} onControl={send} />;
  return (
    <Button
      primary
      large
      label={format === "rounds" ? t("tournament.startRound", { round: played + 1 }) : t("room.start")}
      onClick={() => send({ type: "start" })}
    />
  );
}

/** The settings and the entrants, for an owner who is racing. */
export function OwnerPanel({ tournament }: { tournament: Tournament }): JSX.Element {
  return (
    <>
      <OwnerSettings tournament={tournament} />
      <Entrants tournament={tournament} />
    </>
  );
}

export function OwnerSettings({ tournament }: { tournament: Tournament }): JSX.Element {
  const { format, phase, heats, role, send } = tournament;
  const draft = useSettingsDraft({ settings: tournament.settings! }, send);
  const { settings, change, problem } = draft;
  return (
    <>
      <TimingFields {...draft} />
      <Switch label={t("tournament.lock")} value={settings.locked} onChange={(locked) => change({ locked })} />
      <ConductFields {...draft} />
      {(phase === "waiting" || (format === "rounds" && heats === 0)) && (
        <Fold title={t("results.changeSettings")}>
          <Presets draft={draft} />
          <BoardAndRules draft={draft} />
        </Fold>
      )}
      {problem && <Problem>{t(`refusal.${problem}`)}</Problem>}
      {role === "owner" && <CoHostButton tournament={tournament} />}
      <FinishButton send={send} format={tournament.format} />
    </>
  );
}

function FinishButton({ send, format }: Pick<Tournament, "send" | "format">): JSX.Element {
  return (
    <ConfirmButton
      danger
      label={t("tournament.finish")}
      yes={t("tournament.finishYes")}
      onYes={() => send({ type: "finish" })}
    >
      <p>{t(format === "challenge" ? "tournament.finishHomeworkText" : "tournament.finishText")}</p>
    </ConfirmButton>
  );
}

function CoHostButton({ tournament: { code, coHostKey, coHosts = 0, send } }: { tournament: Tournament }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const link = `${usePublicSite().site}t/${code}?key=${coHostKey}`;
  return (
    <>
      <Button icon={Smartphone} label={t("tournament.addCoHost")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("tournament.addCoHost")} onClose={() => setOpen(false)}>
          <p>{t("tournament.coHostText")}</p>
          <QrCode text={link} label={t("tournament.coHostLink")} />
          <input type="text" readOnly aria-label={t("tournament.coHostLink")} value={link} />
          <CopyButton text={link} label={t("invite.copy")} />
          <Button
            danger
            label={t("tournament.dismissCoHosts", { all: coHosts })}
            onClick={() => send({ type: "dismiss-co-hosts" })}
          />
        </Dialog>
      )}
    </>
  );
}
