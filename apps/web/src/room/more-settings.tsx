import { CLASSIC_RULES, conflictInRules, MODE_NAMES, MODES, PUZZLES, type Rules } from "@tilerace/engine";
import { MAX_SERIES_WINS, MAX_HINTS_OR_SHUFFLES } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { uiOf } from "../games/games.ts";
import { loadSiteInfo } from "../platform/site-info.ts";
import { Fold, noneOr, Select, Switch, TextField } from "../ui/fields.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { t } from "../platform/language/index.ts";
import { EmotesField, NamesField, TimingFields } from "./hosting/fields.tsx";
import type { SettingsDraft } from "./use-settings-draft.ts";

const ITEM_KINDS = [
  { name: "none", items: false },
  { name: "catch-up", items: "catch-up" },
  { name: "classic", items: true },
] as const;

/** The detailed settings, in collapsed groups. */
export function MoreSettings({ code, draft }: { code: string; draft: SettingsDraft }): JSX.Element {
  const { value: site } = useLoaded(loadSiteInfo, []);
  const { settings, change } = draft;
  return (
    <>
      <BoardAndRules code={code} draft={draft}>
        <SeriesField {...draft} />
        <TimingFields {...draft} />
      </BoardAndRules>
      <Fold title={t("settings.room")}>
        <Switch
          label={t("settings.startByHand")}
          value={settings.start === "host"}
          onChange={(byHand) => change({ start: byHand ? "host" : "ready" })}
        />
        {site?.publicRooms && (
          <Switch label={t("settings.listed")} value={settings.listed} onChange={(listed) => change({ listed })} />
        )}
        <ModerationFields {...draft} />
        {settings.names !== "generated" && (
          <Switch
            label={t("namePrompt.setting")}
            value={settings.asksNames}
            onChange={(asksNames) => change({ asksNames })}
          />
        )}
        <Switch
          label={t("hosting.standIns")}
          value={settings.standIns ?? true}
          onChange={(standIns) => change({ standIns })}
        />
      </Fold>
    </>
  );
}

export function SeriesField({ settings, change }: SettingsDraft): JSX.Element {
  return (
    <Select
      label={t("settings.series")}
      value={settings.series}
      options={noneOr(2, MAX_SERIES_WINS, (count) => t("settings.firstTo", { count }))}
      onChange={(series) => change({ series })}
    />
  );
}

/** The lock, chat, emotes and the rule for names. */
export function ModerationFields(draft: SettingsDraft): JSX.Element {
  const { settings, change } = draft;
  const { value: site } = useLoaded(loadSiteInfo, []);
  return (
    <>
      <Switch label={t("settings.locked")} value={settings.locked} onChange={(locked) => change({ locked })} />
      {site?.chat && <Switch label={t("settings.chat")} value={settings.chat} onChange={(chat) => change({ chat })} />}
      <EmotesField {...draft} />
      <NamesField {...draft} />
    </>
  );
}

interface BoardAndRulesProps {
  /** The room's code, if pictures can be uploaded to it. */
  code?: string;
  draft: SettingsDraft;
  /** Each plays alone, so what needs a rival is left out. */
  isAlone?: boolean;
  /** Extra fields for the group of rules. */
  children?: ComponentChildren;
}

export function BoardAndRules({
  code,
  draft: { settings, change },
  isAlone,
  children,
}: BoardAndRulesProps): JSX.Element {
  const { game, rules } = settings;
  const ui = uiOf(game);
  const changeRules = (part: Partial<Rules>): void => change({ rules: part });
  const modes = MODE_NAMES.filter(
    (mode) => !conflictInRules(PUZZLES[game], { ...CLASSIC_RULES, mode }) && !(isAlone && MODES[mode].sharesBoard),
  );
  const aidField = (aid: "hints" | "shuffles"): JSX.Element => (
    <Select
      label={t(`statistic.${aid}`)}
      value={rules[aid]}
      options={noneOr(1, MAX_HINTS_OR_SHUFFLES)}
      onChange={(count) => changeRules({ [aid]: count })}
    />
  );
  return (
    <>
      <Fold title={t("settings.board")}>
        <ui.Settings value={settings.board} use="race" room={code} onChange={(board) => change({ board })} />
        <TextField
          label={t("settings.seed")}
          value={settings.seed}
          placeholder={t("settings.randomSeed")}
          onChange={(seed) => change({ seed })}
        />
      </Fold>
      <Fold title={t("settings.rules")}>
        {modes.length > 1 && (
          <Select
            label={t("settings.mode")}
            value={rules.mode}
            options={modes.map((value) => ({ value, label: t(`mode.${value}`) }))}
            onChange={(mode) => changeRules({ mode })}
          />
        )}
        {!isAlone && (
          <>
            <Select
              label={t("settings.items")}
              value={ITEM_KINDS.find(({ items }) => items === rules.items)!.name}
              options={ITEM_KINDS.map(({ name }) => ({ value: name, label: t(`settings.itemKinds.${name}`) }))}
              onChange={(name) => changeRules({ items: ITEM_KINDS.find((kind) => kind.name === name)!.items })}
            />
            <Switch label={t("settings.teams")} value={rules.teams} onChange={(teams) => changeRules({ teams })} />
          </>
        )}
        {aidField("hints")}
        {"shuffle" in PUZZLES[game] && aidField("shuffles")}
        {children}
      </Fold>
    </>
  );
}
