import type { Seconds } from "@tilerace/engine";
import { Mic, MonitorPlay } from "lucide-preact";
import type { JSX } from "preact";
import { uiOf } from "../../games/games.ts";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { loadSiteInfo } from "../../platform/site-info.ts";
import { TextLink } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Fold, Select, Switch, TextField, type Option } from "../../ui/fields.tsx";
import { embedCode, LinkField } from "../../ui/link-field.tsx";
import { Problem } from "../../ui/notice.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { useSettingsDraft } from "../use-settings-draft.ts";
import type { Room } from "../use-room.ts";

const DELAYS: Seconds[] = [0, 5, 10, 15, 30, 60, 120, 300];
const SLOW_MODES: Seconds[] = [0, 5, 15, 30, 60, 300];

export interface BroadcastProps {
  code: string;
  prefix: "r" | "t";
  settings: Room["settings"];
  /** There for whoever is in charge. */
  configure?: Parameters<typeof useSettingsDraft>[1];
  /** They opened it, and so may give it a title. */
  isOwner: boolean;
}

export function BroadcastDialog(props: BroadcastProps & { onClose: () => void }): JSX.Element {
  const { code, prefix, settings, configure, isOwner, onClose } = props;
  const { site } = usePublicSite();
  // A stream's browser is no member, so it needs a pass for a locked room.
  const needsPass = configure && settings.locked && prefix === "r";
  const { value: tuning } = useLoaded(
    async () => needsPass && api().call("GET broadcasts/:code", { code }),
    [needsPass],
  );
  const pass = tuning && needsPass ? `?pass=${tuning.pass}` : "";
  const path = `${prefix}/${code}`;
  const link = `${site}${path}/watch${pass}`;
  return (
    <Dialog title={t("broadcast.title")} onClose={onClose}>
      <QrCode text={link} label={t("broadcast.qr")} />
      <LinkField label={t("broadcast.watchLink")} text={link} />
      {configure && <BroadcastFields {...{ settings, configure, isOwner }} />}
      <Fold title={t("broadcast.stream")}>
        <LinkField label={t("broadcast.streamLink")} text={`${site}${path}/broadcast${pass}`} />
        <LinkField
          label={t("broadcast.transparentLink")}
          text={`${site}${path}/broadcast${pass ? `${pass}&` : "?"}transparent`}
        />
        <LinkField label={t("broadcast.embed")} text={embedCode(`${site}embed/${path}${pass}`)} />
      </Fold>
      <div class="row wrap">
        <TextLink icon={MonitorPlay} label={t("invite.watch")} href={`${path}/watch`} target="_blank" />
        {configure && (
          <TextLink icon={Mic} label={t("broadcast.commentary")} href={`${path}/commentary`} target="_blank" />
        )}
      </div>
    </Dialog>
  );
}

function secondsOptions(usual: Seconds[], current: Seconds): Option<number>[] {
  return [...new Set([...usual, current])]
    .toSorted((a, b) => a - b)
    .map((value) => ({ value, label: value ? t("award.seconds", { seconds: value }) : t("settings.none") }));
}

function BroadcastFields(props: Required<Pick<BroadcastProps, "settings" | "configure" | "isOwner">>): JSX.Element {
  const { settings, change, problem } = useSettingsDraft({ settings: props.settings }, props.configure);
  const { title, seats, delay, listed, showsPairs, slowMode, audienceChat = settings.chat } = settings;
  const { value: site } = useLoaded(loadSiteInfo, []);
  const hasPairs = Boolean(settings.party) || uiOf(settings.game).showsMissedMoves;
  return (
    <>
      <TextField
        label={t("broadcast.matchTitle")}
        value={title}
        disabled={!props.isOwner}
        onChange={(text) => change({ title: text })}
      />
      <Switch
        label={t("broadcast.closeSeats")}
        value={seats === "closed"}
        onChange={(isClosed) => change({ seats: isClosed ? "closed" : "open" })}
      />
      <Select
        label={t("broadcast.delay")}
        value={delay}
        options={secondsOptions(DELAYS, delay)}
        onChange={(seconds) => change({ delay: seconds })}
      />
      {site?.publicRooms && (
        <Switch label={t("settings.listed")} value={listed} onChange={(isOn) => change({ listed: isOn })} />
      )}
      {hasPairs && (
        <Switch
          label={t("broadcast.showsPairs")}
          value={showsPairs}
          onChange={(isOn) => change({ showsPairs: isOn })}
        />
      )}
      {hasPairs && showsPairs && delay === 0 && <small class="quiet">{t("broadcast.pairsNeedDelay")}</small>}
      {site?.chat && (
        <Switch label={t("broadcast.chat")} value={audienceChat} onChange={(isOn) => change({ audienceChat: isOn })} />
      )}
      {site?.chat && audienceChat && (
        <Select
          label={t("broadcast.slowMode")}
          value={slowMode}
          options={secondsOptions(SLOW_MODES, slowMode)}
          onChange={(seconds) => change({ slowMode: seconds })}
        />
      )}
      {problem && <Problem>{t(`refusal.${problem}`)}</Problem>}
    </>
  );
}
