import { guessRoomCode } from "@tilerace/protocol";
import type { JSX } from "preact";
import { orNewRelease } from "../../browser/release.ts";
import { Notice } from "../../controls/notice.tsx";
import { useLoaded } from "../../controls/use-loaded.ts";
import { t } from "../../language/index.ts";
import type { ScreenProps } from "../../routes.ts";
import { Refused } from "./refused.tsx";
import { useRoom } from "./use-room.ts";

export function RoomScreen({ parts: [typed = "", way] }: ScreenProps): JSX.Element {
  const code = guessRoomCode(typed);
  return code ? <Entrance code={code} way={way?.toLowerCase()} /> : <Refused reason="bad-code" />;
}

/** Joining takes three round trips, and the room's screens are fetched meanwhile. */
function Entrance({ code, way }: { code: string; way: string | undefined }): JSX.Element | null {
  const { player, room } = useRoom(code, way !== undefined);
  const { value: screens, error } = useLoaded(() => orNewRelease(import("./in-room.tsx")), []);
  if (error) return <Notice title={t("notice.offline")} text={t("refusal.offline")} retry={() => location.reload()} />;
  if (!screens) return null;
  return <screens.InRoom code={code} way={way} player={player} room={room} />;
}
