import { range } from "@tilerace/engine";
import { TEAM_COUNT, type ClientMessage, type MemberView } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Dialog } from "../../controls/dialog.tsx";
import { Select, Switch } from "../../controls/fields.tsx";
import { ReportButton } from "../../controls/report-button.tsx";
import { t } from "../../language/index.ts";
import { NameField } from "../hosting/fields.tsx";
import { nameOf, teamName } from "../race/racer-name.tsx";
import type { Room } from "./use-room.ts";

const HEAD_STARTS_IN_SECONDS = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120];

/** What the host can do about one member. Anyone can choose their own team here, or report a name. */
export function MemberDialog({
  room,
  member,
  onClose,
}: {
  room: Room;
  member: MemberView;
  onClose: () => void;
}): JSX.Element {
  const { send, isHost } = room;
  const { id } = member;
  const isRacer = member.role === "racer";
  const isMe = id === room.me?.id;
  const isOther = isHost && !isMe;
  const isGuest = isOther && !member.bot && id !== room.maker;
  const mayAppoint = !room.me?.coHost || room.me.id === room.maker;
  const isMaker = id === room.maker;

  function sendAndClose(message: ClientMessage): void {
    send(message);
    onClose();
  }

  return (
    <Dialog title={nameOf(member)} onClose={onClose}>
      {isGuest && (
        <NameField
          label={t("hosting.name")}
          name={member.name}
          onRename={(name) => send({ type: "give-name", member: id, name })}
        />
      )}
      {isRacer && (isHost || isMe) && room.settings.rules.teams && (
        <Select
          label={t("room.team")}
          value={member.team}
          options={range(TEAM_COUNT).map((team) => ({ value: team, label: teamName(team) }))}
          onChange={(team) => send({ type: "team", member: id, team })}
        />
      )}
      {isRacer && isHost && (
        <Select
          label={t("room.headStart")}
          value={member.headStartSeconds}
          options={HEAD_STARTS_IN_SECONDS.map((count) => ({
            value: count,
            label: count === 0 ? t("settings.none") : t("room.headStartOf", { count }),
          }))}
          onChange={(seconds) => send({ type: "head-start", member: id, seconds })}
        />
      )}
      {isGuest && (
        <Switch
          label={t("room.mute")}
          value={member.muted}
          onChange={(muted) => send({ type: "mute", member: id, muted })}
        />
      )}
      {isGuest && mayAppoint && (
        <Switch
          label={t("hosting.coHost")}
          value={member.coHost}
          onChange={(coHost) => send({ type: "co-host", member: id, coHost })}
        />
      )}
      {isOther && mayAppoint && !member.bot && member.connected && !member.watchingOnly && (
        <button class="button" onClick={() => sendAndClose({ type: "make-host", member: id })}>
          {t("room.makeHost")}
        </button>
      )}
      {isOther && isMaker && <p class="quiet">{t("refusal.maker-stays")}</p>}
      {isOther && !isMaker && (
        <button class="button danger" onClick={() => sendAndClose({ type: "remove", member: id })}>
          {t("room.remove")}
        </button>
      )}
      {!isMe && !member.bot && <ReportButton report={{ kind: "name", code: room.code, member: id }} />}
    </Dialog>
  );
}
