import { SlidersHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.tsx";
import { IconButton } from "../ui/button.tsx";
import { t } from "../platform/language/index.ts";
import { TimingFields } from "./hosting/fields.tsx";
import { RaceControls } from "./hosting/race-controls.tsx";
import { RoomBroadcastButton } from "./invitation.tsx";
import { MemberList } from "./members.tsx";
import { ModerationFields } from "./more-settings.tsx";
import { useSettingsDraft } from "./use-settings-draft.ts";
import type { Room } from "./use-room.ts";

/** Pause, add time and stop, for whoever is in charge of the room or of its tournament. */
export function HostBar({ room }: { room: Room }): JSX.Element | null {
  if (room.tournament) return room.tournament.controls ?? null;
  if (!room.isHost || room.phase === "waiting") return null;
  return <RaceControls isPaused={room.player.countdown?.isPaused ?? false} onControl={room.request} />;
}

/** Opens the host's controls during a race. */
export function HostButton({ room }: { room: Room }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!room.isHost && !room.tournament?.controls) return null;
  return (
    <>
      <IconButton icon={SlidersHorizontal} label={t("hosting.title")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("hosting.title")} onClose={() => setOpen(false)}>
          <HostBar room={room} />
          {room.tournament ? room.tournament.panel : <HostPanel room={room} />}
        </Dialog>
      )}
    </>
  );
}

function HostPanel({ room }: { room: Room }): JSX.Element {
  const draft = useSettingsDraft(room, room.request);
  return (
    <>
      <TimingFields {...draft} />
      <ModerationFields {...draft} />
      <RoomBroadcastButton room={room} />
      <MemberList room={room} members={room.members} />
    </>
  );
}
