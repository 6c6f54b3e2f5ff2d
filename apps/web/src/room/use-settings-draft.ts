import type { Millis } from "@tilerace/engine";
import {
  changeSettings,
  endsContest,
  SettingsChange,
  type MessageRefusal,
  type RoomSettings,
} from "@tilerace/protocol";
import { useState } from "preact/hooks";
import type { Room } from "./use-room.ts";
import { useTimeout } from "../ui/use-time.ts";

/** The host's change is shown for this long, by which time the server's state has arrived. */
const DRAFT_TIMEOUT: Millis = 1500;

type Configure = { type: "configure"; settings: SettingsChange };

export interface SettingsDraft {
  settings: RoomSettings;
  /** Why the latest change was not made. */
  problem: MessageRefusal | undefined;
  change: (part: SettingsChange) => void;
  /** A change that would end a series or a Party waits for the host's answer. */
  question?: { onYes: () => void; onClose: () => void };
}

/**
 * A room's or tournament's settings, with the host's latest change applied optimistically. `send` resolves to whether
 * the server accepted it.
 */
export function useSettingsDraft(
  room: Pick<Room, "settings" | "party" | "contest">,
  send: (change: Configure) => Promise<boolean>,
): SettingsDraft {
  const [draft, setDraft] = useState<RoomSettings>();
  const [problem, setProblem] = useState<MessageRefusal>();
  const [pending, setPending] = useState<SettingsChange>();
  useTimeout(() => setDraft(undefined), DRAFT_TIMEOUT, [draft]);
  // The server picks a Party's races, so its settings replace the draft as soon as the Party exists.
  const settings = draft && !(draft.party && room.party) ? draft : room.settings;

  function change(part: SettingsChange, isConfirmed: boolean): void {
    if (!SettingsChange.safeParse(part).success) return setProblem("bad-settings");
    const changed = changeSettings(settings, part);
    setProblem(changed.ok ? undefined : changed.reason);
    if (!changed.ok) return;
    if (!isConfirmed && endsContest(room, changed.value)) return setPending(part);

    setDraft(changed.value);
    void send({ type: "configure", settings: part }).then((isMade) => isMade || setDraft(undefined));
  }

  const question = pending && { onYes: () => change(pending, true), onClose: () => setPending(undefined) };
  return { settings, problem, change: (part) => change(part, false), question };
}
