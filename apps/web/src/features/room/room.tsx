import type { Millis } from "@tilerace/engine";
import { guessRoomCode } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { reloadIfOutdated } from "../../platform/release.ts";
import { Loading, Notice } from "../../ui/notice.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { loadTexts, t } from "../../platform/language/index.ts";
import { Refused } from "../../room/refused.tsx";
import { useRoom } from "../../room/use-room.ts";

const RETRY_LOCKED_AFTER: Millis = 3000;

/** At a locked room it keeps trying, and goes in once the room is unlocked. */
export default function RoomScreen({ typedCode = "", view }: { typedCode?: string; view?: string }): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const [isLocked, setLocked] = useState(false);
  const [isNamed, setNamed] = useState(false);
  const code = guessRoomCode(typedCode);
  if (!code) return <Refused reason="bad-code" />;
  return (
    <>
      {isLocked && <Refused reason="locked" />}
      <Entrance
        key={`${attempt} ${isNamed}`}
        code={code}
        view={view?.toLowerCase()}
        isLocked={isLocked}
        onAnswer={setLocked}
        onNamed={isNamed ? undefined : () => setNamed(true)}
        onRetry={() => setAttempt(attempt + 1)}
      />
    </>
  );
}

interface EntranceProps {
  code: string;
  view: string | undefined;
  /** From the latest answer, which may belong to an earlier attempt. */
  isLocked: boolean;
  onAnswer: (isLocked: boolean) => void;
  /** Absent once the player has given a name. */
  onNamed?: () => void;
  onRetry: () => void;
}

/** Joining takes three round trips, and the room's screens are fetched meanwhile. */
function Entrance({ code, view, isLocked, onAnswer, onNamed, onRetry }: EntranceProps): JSX.Element | null {
  const { player, room } = useRoom(code, view !== undefined, onNamed !== undefined);
  const { status } = player;
  useLayoutEffect(() => {
    if (status !== "connecting") onAnswer(status === "locked");
    if (status !== "locked") return undefined;
    // A hidden tab does not retry, so that it takes no seat.
    const timer = setInterval(() => document.hidden || onRetry(), RETRY_LOCKED_AFTER);
    return () => clearInterval(timer);
  }, [status]);

  const { value: screens, error } = useLoaded(() => reloadIfOutdated(import("./in-room.tsx")), []);
  if (isLocked) return null;
  if (error) return <Notice title={t("notice.offline")} text={t("refusal.offline")} retry={() => location.reload()} />;
  if (!screens) return <Loading />;
  if (status === "name-needed") return <AskName onNamed={onNamed!} />;
  return <screens.InRoom code={code} view={view} player={player} room={room} />;
}

/** Few rooms ask, so the form's code and texts come only then. */
function AskName({ onNamed }: { onNamed: () => void }): JSX.Element {
  const { value: [form] = [], error } = useLoaded(
    () => reloadIfOutdated(Promise.all([import("../../room/name-prompt.tsx"), loadTexts("screens")])),
    [],
  );
  if (error) throw error;
  return form ? <form.NamePrompt title={t("namePrompt.title")} onNamed={onNamed} /> : <Loading />;
}
