import type { Millis } from "@tilerace/engine";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { SlideSettingsFields } from "../../../games/slide/settings.tsx";
import { storedSignal } from "../../../platform/storage.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Select, Switch } from "../../../ui/fields.tsx";
import { t } from "../../../platform/language/index.ts";
import type { Category } from "../../../practice/category.ts";
import { Preferences } from "../../../race/preferences.tsx";
import { Button } from "../../../ui/button.tsx";

const INSPECTIONS = [0, 5, 10, 15, 30];

/** In seconds. With none, the clock waits for the first move however long that takes. */
const inspection = storedSignal("slide.inspection", 0);

/** How long a board may be studied before its clock starts. Blindfold, the studying is part of the solve. */
export function inspectionFor({ settings }: Category): Millis {
  return settings.blindfold ? 0 : 1000 * inspection.value || Infinity;
}

interface TimerSettingsProps {
  category: Category;
  onPlay: (category: Category) => void;
  onClose: () => void;
  children: ComponentChildren;
}

export function TimerSettings({ category, onPlay, onClose, children }: TimerSettingsProps): JSX.Element {
  const [draft, setDraft] = useState(category);
  return (
    <Dialog title={t("settings.board")} onClose={onClose}>
      <SlideSettingsFields
        value={draft.settings}
        use="solo"
        onChange={(settings) => setDraft({ ...draft, settings })}
      />
      <Switch
        label={t("mode.fewest")}
        value={draft.isFewest}
        onChange={(isFewest) => setDraft({ ...draft, isFewest })}
      />
      <Button primary label={t("solo.playThis")} onClick={() => onPlay(draft)} />
      <h3>{t("settings.preferences")}</h3>
      <Select
        label={t("timer.inspection")}
        value={inspection.value}
        options={INSPECTIONS.map((seconds) => ({
          value: seconds,
          label: seconds === 0 ? t("timer.untilFirstMove") : t("timer.seconds", { seconds }),
        }))}
        onChange={(seconds) => (inspection.value = seconds)}
      />
      <Preferences game="slide" />
      {children}
    </Dialog>
  );
}
