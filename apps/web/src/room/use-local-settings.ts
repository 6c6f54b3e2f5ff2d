import { changeSettings, type RoomSettings } from "@tilerace/protocol";
import { useState } from "preact/hooks";
import { useSettingsDraft, type SettingsDraft } from "./use-settings-draft.ts";

/** The settings of something that is not open yet, which only this page knows. */
export function useLocalSettings(initial: () => RoomSettings): SettingsDraft {
  const [chosen, choose] = useState(initial);
  return useSettingsDraft({ settings: chosen }, async ({ settings: change }) => {
    choose((before) => {
      const changed = changeSettings(before, change);
      return changed.ok ? changed.value : before;
    });
    return true;
  });
}
