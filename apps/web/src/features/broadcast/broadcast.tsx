import { guessRoomCode } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Stream } from "../../broadcast/stream.tsx";
import { IS_EMBED } from "../../platform/address.ts";
import { useTransparency } from "../../race/picture/use-transparency.ts";
import { Refused } from "../../room/refused.tsx";
import { Viewer } from "./viewer.tsx";

/** A room's or a tournament's broadcast. Without a `view`, it is an embed. */
export default function BroadcastScreen({ typedCode = "", view = "" }: Record<string, string>): JSX.Element {
  const code = guessRoomCode(typedCode);
  useTransparency();
  if (!code) return <Refused reason="bad-code" />;
  if (view.toLowerCase() === "broadcast" || !view) return <Stream code={code} hasSound={!IS_EMBED} />;
  return <Viewer code={code} isCommentator={view.toLowerCase() === "commentary"} />;
}
