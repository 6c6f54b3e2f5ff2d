import type { JSX } from "preact";
import { isNarrow } from "../../platform/media.ts";
import { useTitle } from "../../ui/use-title.ts";
import { t } from "../../platform/language/index.ts";
import { Chat } from "../../room/chat.tsx";
import { Invitation, InvitationStrip } from "../../room/invitation.tsx";
import { Members } from "../../room/members.tsx";
import { DeletedDeck } from "../../room/next-up.tsx";
import { RaceSettings } from "../../room/race-settings.tsx";
import { ReadyButton } from "../../room/ready-button.tsx";
import { SeriesScore } from "../../room/wins.tsx";
import type { Room } from "../../room/use-room.ts";
import { RoomPage } from "../../room/room-page.tsx";

/** On a phone it is one screen: who is here, what is next, and Ready. */
export function Lobby({ room }: { room: Room }): JSX.Element {
  useTitle(t("room.title", { code: room.code }));
  return (
    <RoomPage room={room} layout="lobby">
      <div class="stack">
        {isNarrow.value ? <InvitationStrip room={room} /> : <Invitation room={room} />}
        <Chat room={room} />
      </div>
      <div class="stack">
        <SeriesScore room={room} />
        <Members room={room} />
        <ReadyButton room={room} label={t("room.ready")} />
      </div>
      <div class="stack">
        <DeletedDeck room={room} />
        <RaceSettings room={room} />
      </div>
    </RoomPage>
  );
}
