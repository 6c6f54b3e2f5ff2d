import type { FormatName } from "@tilerace/engine";
import { TEAM_COUNT, TOURNAMENT_LENGTHS } from "@tilerace/protocol";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { EmotesField, NamesField, TimingFields } from "../../room/hosting/fields.tsx";
import type { SettingsDraft } from "../../room/use-settings-draft.ts";
import { noneOr, numbers, Select } from "../../ui/fields.tsx";
import { lengthOption } from "./length-option.ts";

const ARENA_MINUTES = [3, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const BEST_OF = [1, 3, 5, 7];

/** A length that is left out is the format's usual one. */
export interface LivePlan {
  rounds?: number;
  minutes?: number;
  teams: number;
}

interface LiveFieldsProps {
  format: Exclude<FormatName, "challenge">;
  plan: LivePlan;
  draft: SettingsDraft;
  hasClass: boolean;
  onChange: (plan: LivePlan) => void;
}

/** The part of the form for a tournament that everyone plays at once. */
export function LiveFields({ format, plan, draft, hasClass, onChange }: LiveFieldsProps): JSX.Element {
  const lengths = TOURNAMENT_LENGTHS[format];
  return (
    <>
      {format === "arena" ? (
        <Select
          label={t("tournament.length")}
          value={plan.minutes ?? lengths.minutes!.default}
          options={ARENA_MINUTES.map(lengthOption)}
          onChange={(minutes) => onChange({ ...plan, minutes })}
        />
      ) : (
        <Select
          label={t(`tournament.roundCount.${format}`)}
          value={plan.rounds ?? lengths.rounds!.default}
          options={numbers(1, lengths.rounds!.max).filter(
            ({ value }) => format !== "knockout" || BEST_OF.includes(value),
          )}
          onChange={(rounds) => onChange({ ...plan, rounds })}
        />
      )}
      <TeamCountField count={plan.teams} draft={draft} onChange={(teams) => onChange({ ...plan, teams })} />
      <TimingFields {...draft} />
      <EmotesField {...draft} />
      {!hasClass && <NamesField {...draft} />}
    </>
  );
}

interface TeamCountFieldProps {
  count: number;
  draft: SettingsDraft;
  onChange: (count: number) => void;
}

export function TeamCountField({ count, draft, onChange }: TeamCountFieldProps): JSX.Element {
  function choose(next: number): void {
    onChange(next || 2);
    draft.change({ rules: { teams: next > 0 } });
  }
  return (
    <Select
      label={t("tournament.teamCount")}
      value={draft.settings.rules.teams ? count : 0}
      options={noneOr(2, TEAM_COUNT)}
      onChange={choose}
    />
  );
}
