import type { ClassSummary } from "@tilerace/protocol";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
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
