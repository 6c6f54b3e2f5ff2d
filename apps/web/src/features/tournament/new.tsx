import { FORMAT_NAMES, GAMES, type Deck, type FormatName } from "@tilerace/engine";
import {
  changeSettings,
  changeWithDeck,
  classicSettings,
  TOURNAMENT_LENGTHS,
  MAX_TITLE_LENGTH,
  TEAM_COUNT,
  type RoomSettings,
} from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { address, navigate } from "../../platform/address.ts";
import { api, loadMe } from "../../platform/guest.ts";
import { Emoji } from "../../ui/emoji.tsx";
import { Choice, noneOr, numbers, Select, type Option } from "../../ui/fields.tsx";
import { Problem } from "../../ui/notice.tsx";
import { SitePage } from "../../ui/site-page.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { language, t } from "../../platform/language/index.ts";
import { WithDeck } from "../../games/decks/with-deck.tsx";
import { ConductFields, TimingFields } from "../../room/hosting/fields.tsx";
import { BoardAndRules } from "../../room/more-settings.tsx";
import { Presets } from "../../room/race-settings.tsx";
import { describeSettings } from "../../room/describe-settings.ts";
import { useLocalSettings } from "../../room/use-local-settings.ts";
import { Button, TextLink } from "../../ui/button.tsx";
import { TextInput } from "../../ui/form.tsx";
import readyButtonStyles from "../../room/ready-button.module.css";
import tournamentStyles from "./tournament.module.css";

const EMOJI: Record<FormatName, string> = { rounds: "sprint", knockout: "trophy", arena: "fire", challenge: "books" };
const ARENA_MINUTES = [3, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const CHALLENGE_HOURS = [1, 2, 6, 24, 48, 72, 7 * 24, 14 * 24, 30 * 24];
const BEST_OF = [1, 3, 5, 7];

export default function NewTournament(): JSX.Element {
  const id = address.value.query.get("deck");
  return id ? <WithDeck id={id}>{(deck) => <TournamentForm deck={deck} />}</WithDeck> : <TournamentForm />;
}

/** Defaults for a class: everyone may finish, and rude names are filtered. */
function usualSettings(deck: Deck | undefined): RoomSettings {
  const change = { everyoneFinishes: true, names: "filtered" } as const;
  const settings = changeSettings(undefined, deck ? changeWithDeck(undefined, change, deck) : change);
  return settings.ok ? settings.value : classicSettings(GAMES[0]);
}

function TournamentForm({ deck }: { deck?: Deck }): JSX.Element {
  const [format, setFormat] = useState<FormatName>("rounds");
  const [title, setTitle] = useState("");
  const [lengths, setLengths] = useState<{ rounds?: number; minutes?: number }>({});
  const [teams, setTeams] = useState(2);
  const [isOpening, setOpening] = useState(false);
  const draft = useLocalSettings(() => usualSettings(deck));
  const { settings, change, problem } = draft;
  const { rounds = TOURNAMENT_LENGTHS[format].rounds?.default, minutes = TOURNAMENT_LENGTHS[format].minutes?.default } =
    lengths;

  function pickFormat(next: FormatName): void {
    setFormat(next);
    setLengths({});
    // In a duel, the winner would wait for the loser.
    change({ everyoneFinishes: next === "rounds" || next === "challenge" });
  }

  async function open(): Promise<void> {
    if (isOpening) return;
    setOpening(true);
    // So that the operator and a co-host see a name.
    await loadMe().catch(console.warn);
    await api()
      .call("POST tournaments", {
        body: { format, title, rounds, minutes, teams, settings: { ...settings, language: language.value } },
      })
      .then(({ code }) => navigate(`t/${code}`), toastFailure);
    setOpening(false);
  }

  return (
    <SitePage title={t("tournament.new")}>
      <div class="two-columns">
        <section class={`panel stack ${tournamentStyles.formats}`}>
          <Choice
            label={t("tournament.format")}
            value={format}
            options={FORMAT_NAMES.map((value) => ({
              value,
              label: t(`tournament.formats.${value}.name`),
              picture: <Emoji name={EMOJI[value]} />,
            }))}
            onChange={pickFormat}
          />
          <p>{t(`tournament.formats.${format}.text`)}</p>
          <label class="field">
            <span>{t("tournament.title")}</span>
            <TextInput maxLength={MAX_TITLE_LENGTH} value={title} onText={setTitle} />
          </label>
          {rounds !== undefined && (
            <Select
              label={t(`tournament.roundCount.${format as Exclude<FormatName, "arena">}`)}
              value={rounds}
              options={numbers(1, TOURNAMENT_LENGTHS[format].rounds!.max).filter(
                ({ value }) => format !== "knockout" || BEST_OF.includes(value),
              )}
              onChange={(count) => setLengths({ ...lengths, rounds: count })}
            />
          )}
          {minutes !== undefined && (
            <Select
              label={t("tournament.length")}
              value={minutes}
              options={(format === "arena" ? ARENA_MINUTES : CHALLENGE_HOURS.map((hours) => hours * 60)).map(
                lengthOption,
              )}
              onChange={(count) => setLengths({ ...lengths, minutes: count })}
            />
          )}
          <Select
            label={t("tournament.teamCount")}
            value={settings.rules.teams ? teams : 0}
            options={noneOr(2, TEAM_COUNT)}
            onChange={(count) => {
              setTeams(count || 2);
              change({ rules: { teams: count > 0 } });
            }}
          />
          <TimingFields {...draft} />
          <ConductFields {...draft} />
        </section>
        <section class="panel stack">
          <Presets draft={draft} />
          <p class="quiet">{describeSettings(settings).join(" · ")}</p>
          <BoardAndRules draft={draft} />
        </section>
      </div>
      <div class={readyButtonStyles.readyBar}>
        {problem && <Problem>{t(`refusal.${problem}`)}</Problem>}
        <Button primary large label={t("tournament.open")} aria-busy={isOpening} onClick={open} />
      </div>
      <TextLink label={t("contests.title")} href="contests" />
    </SitePage>
  );
}

function lengthOption(minutes: number): Option<number> {
  const [unit, size] = minutes >= 24 * 60 ? ["day", 24 * 60] : minutes % 60 === 0 ? ["hour", 60] : ["minute", 1];
  const words = new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay: "long" });
  return { value: minutes, label: words.format(minutes / size) };
}
