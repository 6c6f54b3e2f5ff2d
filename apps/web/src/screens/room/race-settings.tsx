import { CLASSIC_RULES, GAMES, MODE_NAMES, PUZZLES, type Game, type Rules } from "@tilerace/engine";
import {
  changeSettings,
  LONGEST_SERIES,
  MOST_AIDS,
  Seed,
  type MessageRefusal,
  type RoomSettings,
  type SettingsChange,
} from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Preset } from "../../boards/kit.ts";
import { kitOf } from "../../boards/kits.ts";
import { Emoji } from "../../controls/emoji.tsx";
import { Choice, numbers, Select, Switch, TextField } from "../../controls/fields.tsx";
import { siteFacts } from "../../browser/site-facts.ts";
import { useLoaded } from "../../controls/use-loaded.ts";
import { t } from "../../language/index.ts";
import { summaryOf } from "./summary.ts";
import type { Room } from "./use-room.ts";

/** The host's own choice is shown for this long, by when the server's word has come. */
const DRAFT_MILLIS = 1500;

export function RaceSettings({ room }: { room: Room }): JSX.Element {
  const { game, board } = room.settings;
  const { Preview, Preferences, Lesson } = kitOf(game);
  return (
    <section class="panel stack">
      <h2>{t("settings.title")}</h2>
      {room.isHost ? (
        <HostSettings room={room} />
      ) : (
        <div class="chosen-board">
          <Preview settings={board} />
          <p>{summaryOf(room.settings).join(" · ")}</p>
          <Lesson />
          <p class="quiet">{t(room.settings.rules.mode === "race" ? `game.${game}Rule` : "game.grabRule")}</p>
        </div>
      )}
      {Preferences && (
        <details>
          <summary>{t("settings.preferences")}</summary>
          <div class="stack">
            <Preferences />
          </div>
        </details>
      )}
    </section>
  );
}

/** A preset sets the board and the rules afresh. The board's looks and the teams stay as they are, where they can. */
function changeFor(game: Game, { settings }: Preset, before: RoomSettings): SettingsChange {
  const looks = game === before.game ? kitOf(game).cosmeticsOf(before.board) : {};
  const teams = before.rules.teams && !settings.rules?.mode;
  return { game, board: { ...looks, ...settings.board }, rules: { ...CLASSIC_RULES, teams, ...settings.rules } };
}

function HostSettings({ room }: { room: Room }): JSX.Element {
  const { value: site } = useLoaded(siteFacts, []);
  const [draft, setDraft] = useState<RoomSettings>();
  const [problem, setProblem] = useState<{ reason: MessageRefusal }>();
  useEffect(() => {
    const timer = setTimeout(() => setDraft(undefined), DRAFT_MILLIS);
    return () => clearTimeout(timer);
  }, [draft]);

  const settings = draft ?? room.settings;
  const { game, rules } = settings;
  const kit = kitOf(game);

  function change(part: SettingsChange): void {
    const changed = changeSettings(settings, part);
    setProblem(changed.ok ? undefined : changed);
    if (!changed.ok) return;
    setDraft(changed.value);
    room.send({ type: "configure", settings: part });
  }
  const changeRules = (part: Partial<Rules>): void => change({ rules: part });
  const changeSeed = (seed: string): void =>
    Seed.safeParse(seed).success ? change({ seed }) : setProblem({ reason: "bad-settings" });

  const presets = kit.presets.flatMap((preset) => {
    const part = changeFor(game, preset, settings);
    const result = changeSettings(settings, part);
    return result.ok ? [{ ...preset, part, result: result.value }] : [];
  });
  const isChosen = ({ board, rules: its }: RoomSettings): boolean =>
    kit.recordKey(board) === kit.recordKey(settings.board) && JSON.stringify(its) === JSON.stringify(rules);
  const aids = [{ value: 0, label: t("settings.none") }, ...numbers(1, MOST_AIDS)];

  return (
    <>
      <Choice
        label={t("settings.game")}
        value={game}
        options={GAMES.map((value) => ({ value, label: t(`game.${value}`) }))}
        onChange={(next) => change(changeFor(next, kitOf(next).presets[0]!, settings))}
      />
      <Choice
        label={t("settings.presets")}
        value={presets.find(({ result }) => isChosen(result))?.name}
        options={presets.map(({ name, result }) => ({
          value: name,
          label: t(`preset.${name}`),
          picture: (
            <>
              <kit.Preview settings={result.board} />
              {result.rules.items && <Emoji name="bomb" />}
              {result.rules.mode !== "race" && <Emoji name="bolt" />}
            </>
          ),
        }))}
        onChange={(name) => change(presets.find((preset) => preset.name === name)!.part)}
      />
      <p class="quiet">{summaryOf(settings).join(" · ")}</p>
      <details>
        <summary>{t("settings.board")}</summary>
        <div class="stack">
          <kit.Settings value={settings.board} use="race" room={room.code} onChange={(board) => change({ board })} />
          <TextField
            label={t("settings.seed")}
            value={settings.seed}
            placeholder={t("settings.randomSeed")}
            onChange={changeSeed}
          />
        </div>
      </details>
      <details>
        <summary>{t("settings.rules")}</summary>
        <div class="stack">
          <Select
            label={t("settings.mode")}
            value={rules.mode}
            options={MODE_NAMES.map((value) => ({ value, label: t(`mode.${value}`) }))}
            onChange={(mode) => changeRules({ mode })}
          />
          <Switch label={t("settings.items")} value={rules.items} onChange={(items) => changeRules({ items })} />
          <Switch label={t("settings.teams")} value={rules.teams} onChange={(teams) => changeRules({ teams })} />
          <Select
            label={t("statistic.hints")}
            value={rules.hints}
            options={aids}
            onChange={(hints) => changeRules({ hints })}
          />
          {"shuffle" in PUZZLES[game] && (
            <Select
              label={t("statistic.shuffles")}
              value={rules.shuffles}
              options={aids}
              onChange={(shuffles) => changeRules({ shuffles })}
            />
          )}
          <Select
            label={t("settings.series")}
            value={settings.series}
            options={[
              { value: 0, label: t("settings.none") },
              ...numbers(2, LONGEST_SERIES).map(({ value }) => ({
                value,
                label: t("settings.firstTo", { count: value }),
              })),
            ]}
            onChange={(series) => change({ series })}
          />
        </div>
      </details>
      <details>
        <summary>{t("settings.room")}</summary>
        <div class="stack">
          <Switch
            label={t("settings.startByHand")}
            value={settings.start === "host"}
            onChange={(byHand) => change({ start: byHand ? "host" : "ready" })}
          />
          {site?.publicRooms && (
            <Switch label={t("settings.listed")} value={settings.listed} onChange={(listed) => change({ listed })} />
          )}
          <Switch label={t("settings.locked")} value={settings.locked} onChange={(locked) => change({ locked })} />
          {site?.chat && (
            <Switch label={t("settings.chat")} value={settings.chat} onChange={(chat) => change({ chat })} />
          )}
        </div>
      </details>
      {problem && (
        <p role="alert" class="problem pinned">
          {t(`refusal.${problem.reason}`)}
        </p>
      )}
    </>
  );
}
