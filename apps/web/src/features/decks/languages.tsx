import { SIDES, type Hand } from "@tilerace/engine";
import { DECK_LANGUAGES } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Select } from "../../ui/fields.tsx";
import { language, t } from "../../platform/language/index.ts";
import styles from "./editor.module.css";

interface LanguagesProps {
  value: Hand["languages"];
  onChange: (value: Hand["languages"]) => void;
}

export function Languages({ value, onChange }: LanguagesProps): JSX.Element {
  const names = new Intl.DisplayNames(language.value, { type: "language" });
  const options = [
    { value: "", label: t("decks.languageUnset") },
    ...DECK_LANGUAGES.map((tag) => ({ value: tag, label: names.of(tag)! })),
  ];
  return (
    <section class="panel stack">
      <p class="quiet">{t("decks.languageText")}</p>
      <div class={styles.questions}>
        {SIDES.map((side) => (
          <Select
            key={side}
            label={t(`decks.languages.${side}`)}
            value={value?.[side] ?? ""}
            options={options}
            onChange={(tag) => onChange({ ...value, [side]: tag || undefined })}
          />
        ))}
      </div>
    </section>
  );
}
