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
import { EmotesField, NamesField, TimingFields } from "../../room/hosting/fields.tsx";
import { RaceControls } from "../../room/hosting/race-controls.tsx";
import { BoardAndRules } from "../../room/more-settings.tsx";
import { Presets } from "../../room/race-settings.tsx";
import { useSettingsDraft } from "../../room/use-settings-draft.ts";
import { Entrants } from "./entrants.tsx";
import type { Tournament } from "./use-tournament.ts";
import { Button } from "../../ui/button.tsx";

/** The one thing to do next, or the controls of the races that are on. */
export function OwnerBar({ tournament }: { tournament: Tournament }): JSX.Element | null {
  const { format, phase, heats, played, isPaused, send } = tournament;
  if (phase === "over") return null;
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
      <EmotesField {...draft} />
      {!tournament.class && (
        <>
          <Switch label={t("tournament.lock")} value={settings.locked} onChange={(locked) => change({ locked })} />
          <NamesField {...draft} />
        </>
      )}
      {(phase === "waiting" || (format === "rounds" && heats === 0)) && (
        <Fold title={t("results.changeSettings")}>
          <Presets draft={draft} />
          <BoardAndRules draft={draft} />
        </Fold>
      )}
      {problem && <Problem>{t(`refusal.${problem}`)}</Problem>}
      {role === "owner" && !tournament.class && <CoHostButton tournament={tournament} />}
      {!tournament.class && <FinishButton onFinish={() => send({ type: "finish" })} />}
    </>
  );
}

export function FinishButton({ isLesson, onFinish }: { isLesson?: boolean; onFinish: () => unknown }): JSX.Element {
  return (
    <ConfirmButton
      danger
      label={t(isLesson ? "classEvent.finish" : "tournament.finish")}
      yes={t(isLesson ? "classEvent.finishYes" : "tournament.finishYes")}
      onYes={onFinish}
    >
      <p>{t("tournament.finishText")}</p>
    </ConfirmButton>
  );
}

export function CoHostButton({
  tournament: { code, coHostKey, coHosts = 0, send },
}: {
  tournament: Tournament;
}): JSX.Element {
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
