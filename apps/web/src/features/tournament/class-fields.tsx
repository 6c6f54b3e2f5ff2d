import type { ClassSummary } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameOfDeck } from "../../games/decks/name.ts";
import { DeckPicker } from "../../games/decks/picker.tsx";
import { t } from "../../platform/language/index.ts";
import { changeToDeck } from "../../room/race-settings.tsx";
import type { SettingsDraft } from "../../room/use-settings-draft.ts";
import { Button } from "../../ui/button.tsx";
import { Select, Switch } from "../../ui/fields.tsx";

/** Whom a lesson or homework is for. */
export interface Audience {
  /** Those that the caller teaches. */
  classes: ClassSummary[];
  /** Empty for anyone who has the link. */
  classId: string;
  byNeed: boolean;
}

interface ClassFieldsProps {
  audience: Audience;
  hasDeck: boolean;
  onChange: (audience: Audience) => void;
}

export function ClassFields({ audience, hasDeck, onChange }: ClassFieldsProps): JSX.Element | null {
  const { classes, classId, byNeed } = audience;
  if (classes.length === 0) return null;
  return (
    <>
      <Select
        label={t("classEvent.class")}
        value={classId}
        options={[
          { value: "", label: t("classEvent.noClass") },
          ...classes.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        onChange={(id) => onChange({ ...audience, classId: id })}
      />
      {classId && hasDeck && (
        <Switch
          label={t("classEvent.byNeed")}
          value={byNeed}
          onChange={(isOn) => onChange({ ...audience, byNeed: isOn })}
        />
      )}
      {classId && byNeed && (
        <small class="quiet">{t(hasDeck ? "classEvent.byNeedText" : "classEvent.needsDeck")}</small>
      )}
    </>
  );
}

/** The presets offer decks too, but on a phone they are below the button that sets the work. */
export function DeckField({ draft: { settings, change } }: { draft: SettingsDraft }): JSX.Element {
  const [isPicking, setPicking] = useState(false);
  const { deck: id, deckName: name = t("decks.untitled") } = settings.board;
  return (
    <div class="field">
      <bdi class="ellipsis">{id ? nameOfDeck({ id, name }) : t("classEvent.noDeck")}</bdi>
      <Button small label={t("decks.choose")} onClick={() => setPicking(true)} />
      {isPicking && (
        <DeckPicker onPick={(deck) => change(changeToDeck(settings, deck))} onClose={() => setPicking(false)} />
      )}
    </div>
  );
}
