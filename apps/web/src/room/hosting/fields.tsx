import { Name, NAME_RULES } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Select, Switch, TextField } from "../../ui/fields.tsx";
import { toast } from "../../ui/toasts.tsx";
import { guest } from "../../platform/guest.ts";
import { clockTime } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import type { SettingsDraft } from "../use-settings-draft.ts";

const TIME_LIMITS_IN_SECONDS = [0, 30, 60, 90, 120, 180, 300, 600, 900, 1800];

/** These settings also apply to a race in progress. */
export function TimingFields(draft: SettingsDraft): JSX.Element {
  return (
    <>
      <TimeLimitField {...draft} />
      <Switch
        label={t("hosting.everyoneFinishes")}
        value={draft.settings.everyoneFinishes}
        onChange={(everyoneFinishes) => draft.change({ everyoneFinishes })}
      />
    </>
  );
}

export function TimeLimitField({ settings: { timeLimit }, change }: SettingsDraft): JSX.Element {
  const limits = [...new Set([...TIME_LIMITS_IN_SECONDS, timeLimit])].toSorted((a, b) => a - b);
  return (
    <Select
      label={t("hosting.timeLimit")}
      value={timeLimit}
      options={limits.map((value) => ({ value, label: value ? clockTime(value * 1000) : t("hosting.usualLimit") }))}
      onChange={(seconds) => change({ timeLimit: seconds })}
    />
  );
}

export function EmotesField({ settings, change }: SettingsDraft): JSX.Element {
  return <Switch label={t("hosting.emotes")} value={settings.emotes} onChange={(emotes) => change({ emotes })} />;
}

export function NamesField({ settings, change }: SettingsDraft): JSX.Element {
  return (
    <Select
      label={t("hosting.names")}
      value={settings.names}
      options={NAME_RULES.map((value) => ({ value, label: t(`hosting.nameRules.${value}`) }))}
      onChange={(names) => change({ names, language: language.value })}
    />
  );
}

interface NameFieldProps {
  label: string;
  name: string;
  disabled?: boolean;
  onRename: (name: string) => void;
}

export function NameField({ label, name, disabled, onRename }: NameFieldProps): JSX.Element {
  function rename(typed: string): void {
    const parsed = Name.safeParse(typed).data;
    if (parsed) onRename(parsed);
    else toast(t("refusal.bad-name"));
  }
  return <TextField label={label} value={name} disabled={disabled || guest().isPupil} onChange={rename} />;
}
