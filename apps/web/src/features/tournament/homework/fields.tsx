import { TOURNAMENT_LENGTHS, type BodyOf } from "@tilerace/protocol";
import type { JSX } from "preact";
import { t } from "../../../platform/language/index.ts";
import { NamesField, TimeLimitField } from "../../../room/hosting/fields.tsx";
import type { SettingsDraft } from "../../../room/use-settings-draft.ts";
import { numbers, Select, Switch } from "../../../ui/fields.tsx";
import { lengthOption } from "../length-option.ts";
import { TeamCountField } from "../live-fields.tsx";
import { DeadlineField, localText } from "./deadline.tsx";

const DAY_IN_MINUTES = 24 * 60;
const DUE_IN_MINUTES = [60, 120, 360, ...[1, 2, 3, 7, 14, 30].map((days) => days * DAY_IN_MINUTES)];
/** Stands for a date among the lengths. */
const ON_A_DATE = 0;

export interface HomeworkPlan {
  boards: number;
  minutes: number;
  /** As typed. It takes the place of `minutes`. */
  date?: string;
  ranked: boolean;
  teams: number;
}

export const USUAL_HOMEWORK: HomeworkPlan = {
  boards: TOURNAMENT_LENGTHS.challenge.rounds!.default,
  minutes: 7 * DAY_IN_MINUTES,
  ranked: false,
  teams: 2,
};

/** A length goes by the server's clock, as this computer's may be wrong. */
export function requestFor({
  boards,
  minutes,
  date,
  ranked,
  teams,
}: HomeworkPlan): Partial<BodyOf<"POST tournaments">> {
  const due = date === undefined ? { minutes } : { deadline: new Date(date).getTime() || 0 };
  return { rounds: boards, ranked, teams, ...due };
}

interface HomeworkFieldsProps {
  plan: HomeworkPlan;
  draft: SettingsDraft;
  hasClass: boolean;
  onChange: (plan: HomeworkPlan) => void;
}

/** Homework's part of the form. */
export function HomeworkFields({ plan, draft, hasClass, onChange }: HomeworkFieldsProps): JSX.Element {
  const change = (part: Partial<HomeworkPlan>): void => onChange({ ...plan, ...part });
  const setLength = (minutes: number): void =>
    change(
      minutes === ON_A_DATE ? { date: localText(Date.now() + plan.minutes * 60_000) } : { minutes, date: undefined },
    );
  function setRanked(ranked: boolean): void {
    change({ ranked });
    if (!ranked) draft.change({ rules: { teams: false } });
  }

  return (
    <>
      <Select
        label={t("tournament.roundCount.challenge")}
        value={plan.boards}
        options={numbers(1, TOURNAMENT_LENGTHS.challenge.rounds!.max)}
        onChange={(boards) => change({ boards })}
      />
      <Select
        label={t("homework.dueIn")}
        value={plan.date === undefined ? plan.minutes : ON_A_DATE}
        options={[...DUE_IN_MINUTES.map(lengthOption), { value: ON_A_DATE, label: t("homework.onADate") }]}
        onChange={setLength}
      />
      {plan.date !== undefined && <DeadlineField value={plan.date} onChange={(date) => change({ date })} />}
      <TimeLimitField {...draft} />
      {!hasClass && <NamesField {...draft} />}
      <RankingField isRanked={plan.ranked} onChange={setRanked} />
      {plan.ranked && <TeamCountField count={plan.teams} draft={draft} onChange={(teams) => change({ teams })} />}
    </>
  );
}

export function RankingField(props: { isRanked: boolean; onChange: (isRanked: boolean) => void }): JSX.Element {
  return (
    <>
      <Switch label={t("homework.rank")} value={props.isRanked} onChange={props.onChange} />
      <small class="quiet">{t(props.isRanked ? "homework.rankedText" : "homework.privateText")}</small>
    </>
  );
}
