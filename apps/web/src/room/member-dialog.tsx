import { TEAM_COUNT, type MemberView, type ParticipantCommand } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Dialog } from "../ui/dialog.tsx";
import { Select } from "../ui/fields.tsx";
import { AbuseReportButton } from "../ui/abuse-report-button.tsx";
import { t } from "../platform/language/index.ts";
import { ParticipantFields, RemoveButton, TeamField } from "./hosting/participant-fields.tsx";
import { nameOf } from "../ui/racer-name.tsx";
import type { Room } from "./use-room.ts";
import { Button } from "../ui/button.tsx";

const HEAD_STARTS_IN_SECONDS = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120];

interface MemberDialogProps {
  room: Room;
  member: MemberView;
  typedName?: string;
  onClose: () => void;
}

/** What the host can do about one member. Anyone can choose their own team here, or report a name. */
export function MemberDialog({ room, member, typedName, onClose }: MemberDialogProps): JSX.Element {
  const { send, isHost } = room;
  const { id } = member;
  const isRacer = member.role === "racer";
  const isMe = id === room.me?.id;
  const isOther = isHost && !isMe;
  const isGuest = isOther && !member.bot && id !== room.maker;
  const mayAppoint = !room.me?.coHost || room.me.id === room.maker;
  const isMaker = id === room.maker;

  const command = (part: ParticipantCommand): void => send({ ...part, member: id });
  const lock = (): void => send({ type: "configure", settings: { locked: true } });

  function makeHost(): void {
    send({ type: "make-host", member: id });
    onClose();
  }

  return (
    <Dialog title={nameOf(member)} onClose={onClose}>
      {isGuest && <ParticipantFields participant={{ ...member, typedName }} mayAppoint={mayAppoint} send={command} />}
      {isRacer && (isHost || isMe) && room.settings.rules.teams && (
        <TeamField team={member.team} count={TEAM_COUNT} onChange={(team) => command({ type: "team", team })} />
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
      {isGuest && !member.watchingOnly && (
        <Button
          label={t(isRacer ? "broadcast.toAudience" : "broadcast.giveSeat")}
          onClick={() => void room.request({ type: "seat", member: id, seated: !isRacer }).then(onClose)}
        />
      )}
      {isOther && mayAppoint && !member.bot && member.connected && !member.watchingOnly && (
        <Button label={t("room.makeHost")} onClick={makeHost} />
      )}
      {isOther && isMaker && <p class="quiet">{t("refusal.maker-stays")}</p>}
      {isOther && !isMaker && (
        <RemoveButton
          label={t("room.remove")}
          name={nameOf(member)}
          onLock={member.bot || room.settings.locked ? undefined : lock}
          send={command}
        />
      )}
      {!isMe && !member.bot && <AbuseReportButton report={{ kind: "name", code: room.code, member: id }} />}
    </Dialog>
  );
}
