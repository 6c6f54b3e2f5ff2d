import type { Millis } from "@tilerace/engine";
import { changeSettings, SettingsChange, type MessageRefusal, type RoomSettings } from "@tilerace/protocol";
import { useEffect, useState } from "preact/hooks";
import type { Room } from "./use-room.ts";

/** The host's own choice is shown for this long, by when the server's word has come. */
const DRAFT_LIFE: Millis = 1500;

type Configure = { type: "configure"; settings: SettingsChange };

export interface Draft {
  settings: RoomSettings;
  /** Why the latest change was not made. */
  problem: MessageRefusal | undefined;
  change: (part: SettingsChange) => void;
}

/** A room's or a tournament's settings, with the host's latest change already made. */
export function useDraft(room: Pick<Room, "settings" | "party"> & { send: (change: Configure) => void }): Draft {
  const [draft, setDraft] = useState<RoomSettings>();
  const [problem, setProblem] = useState<MessageRefusal>();
  useEffect(() => {
    const timer = setTimeout(() => setDraft(undefined), DRAFT_LIFE);
    return () => clearTimeout(timer);
  }, [draft]);
  // The server chooses a Party's races, so a draft of one is worth nothing once it has.
  const settings = draft && !(draft.party && room.party) ? draft : room.settings;

  function change(part: SettingsChange): void {
    if (!SettingsChange.safeParse(part).success) return setProblem("bad-settings");
    const changed = changeSettings(settings, part);
    setProblem(changed.ok ? undefined : changed.reason);
    if (!changed.ok) return;
    setDraft(changed.value);
    room.send({ type: "configure", settings: part });
  }
  return { settings, problem, change };
}
