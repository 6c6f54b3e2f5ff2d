import { CLASSIC_RULES, GAMES, MODES, PUZZLES, type Deck, type Game } from "@tilerace/engine";
import {
  changeSettings,
  changeWithDeck,
  STARTER_PREFIX,
  type RoomSettings,
  type SettingsChange,
} from "@tilerace/protocol";
import { Settings } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Preset } from "../games/game-ui.ts";
import { uiOf } from "../games/games.ts";
import { isNarrow } from "../platform/media.ts";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Emoji } from "../ui/emoji.tsx";
import { Choice, Fold } from "../ui/fields.tsx";
import { IconButton } from "../ui/button.tsx";
import { AbuseReportButton } from "../ui/abuse-report-button.tsx";
import { t } from "../platform/language/index.ts";
import { DeckPicker } from "../games/decks/picker.tsx";
import { Preferences } from "../race/preferences.tsx";
import { MoreSettings } from "./more-settings.tsx";
import { Tips } from "./next-up.tsx";
import { PartyTrack, roundText } from "./party.tsx";
import { describeSettings } from "./describe-settings.ts";
import { useSettingsDraft, type SettingsDraft } from "./use-settings-draft.ts";
import type { Room } from "./use-room.ts";
import styles from "./race-settings.module.css";

/** The next race's settings. The host picks a preset, and on a phone the rest is behind one button. */
export function RaceSettings({ room }: { room: Room }): JSX.Element {
  const draft = useSettingsDraft(room, room.request);
  const [isOpen, setOpen] = useState(false);
  const { settings, problem, question } = draft;
  const contest = settings.party ? "party" : "series";
  const rest = (
    <>
      {room.isHost && <MoreSettings code={room.code} draft={draft} />}
      <Fold title={t("settings.preferences")} open={isNarrow.value && !room.isHost}>
        <Preferences game={settings.game} />
      </Fold>
      <ReportUploadButton settings={settings} isOwn={room.isHost} />
      {problem && (
        <p role="alert" class={`problem ${styles.pinned}`}>
          {t(`refusal.${problem}`)}
        </p>
      )}
    </>
  );
  return (
    <section class={`panel stack ${styles.settings}`} data-compact>
      <h2>{t("settings.title")}</h2>
      {room.isHost ? <Presets draft={draft} offersParty /> : <ChosenSettings room={room} />}
      <p class={`quiet ${styles.summary}`}>
        {settings.party && room.party
          ? `${t("party.title")} · ${roundText(room.party)}`
          : describeSettings(settings).join(" · ")}
      </p>
      {isNarrow.value ? <IconButton icon={Settings} label={t("settings.more")} onClick={() => setOpen(true)} /> : rest}
      {isNarrow.value && isOpen && (
        <Dialog title={t("settings.more")} onClose={() => setOpen(false)}>
          {rest}
        </Dialog>
      )}
      {question && (
        <Confirm title={t(`hosting.endContest.${contest}.ask`)} yes={t("hosting.endContest.yes")} {...question}>
          <p>{t(`hosting.endContest.${contest}.text`)}</p>
        </Confirm>
      )}
    </section>
  );
}

interface ReportUploadButtonProps {
  settings: RoomSettings;
  isOwn: boolean;
}

/** A guest can report the picture or the deck that the host has chosen. */
export function ReportUploadButton({ settings, isOwn }: ReportUploadButtonProps): JSX.Element | null {
  const [deck, [picture]] = [settings.board.deck, PUZZLES[settings.game].uploadsIn(settings.board)];
  const id = deck?.startsWith(STARTER_PREFIX) ? undefined : (deck ?? picture);
  return id && !isOwn ? <AbuseReportButton report={{ kind: deck ? "deck" : "picture", id }} /> : null;
}

function ChosenSettings({ room }: { room: Room }): JSX.Element {
  const { game, board } = room.settings;
  const ui = uiOf(game);
  return (
    <div class={styles.preview}>
      {room.party ? <PartyTrack party={room.party} /> : <ui.Preview settings={board} />}
      {!isNarrow.value && <ui.Lesson settings={board} />}
      <p class="quiet">{room.party ? t("party.rule") : ui.ruleFor(board)}</p>
      {!isNarrow.value && <Tips room={room} />}
    </div>
  );
}

/** A preset replaces the board and the rules. It keeps the board's look and the teams where it can. */
function changeFor(game: Game, preset: Preset["settings"], before: RoomSettings): SettingsChange {
  const looks = game === before.game ? uiOf(game).cosmeticsOf(before.board) : {};
  const teams = before.rules.teams && !MODES[preset.rules?.mode ?? "race"].sharesBoard;
  return { game, board: { ...looks, ...preset.board }, rules: { ...CLASSIC_RULES, teams, ...preset.rules } };
}

/** Switching from one deck to another keeps the rules. */
export function changeToDeck(settings: RoomSettings, deck: Deck): SettingsChange {
  const deckGame = GAMES.find((each) => PUZZLES[each].decks)!;
  const part =
    settings.board.deck === undefined
      ? changeFor(deckGame, { board: {} }, settings)
      : { board: uiOf(settings.game).keptOnNewDeck?.(settings.board) ?? {} };
  return changeWithDeck(settings, part, deck);
}

interface PresetsProps {
  draft: SettingsDraft;
  offersParty?: boolean;
  /** Each plays alone, so what needs a rival is left out. */
  isAlone?: boolean;
}

export function Presets({ draft: { settings, change }, offersParty, isAlone }: PresetsProps): JSX.Element {
  const { game, rules, party } = settings;
  const ui = uiOf(game);
  const [isPicking, setPicking] = useState(false);
  const hasDeck = settings.board.deck !== undefined;
  const presets = ui.presetsFor(settings.board).flatMap((preset) => {
    const part = changeFor(game, preset.settings, settings);
    const result = changeSettings(settings, part);
    const needsRival = result.ok && (result.value.rules.items || MODES[result.value.rules.mode].sharesBoard);
    return result.ok && !(isAlone && needsRival) ? [{ ...preset, part, result: result.value }] : [];
  });
  const isChosen = ({ board, rules: presetRules }: RoomSettings): boolean =>
    ui.recordKey(board) === ui.recordKey(settings.board) && JSON.stringify(presetRules) === JSON.stringify(rules);

  return (
    <>
      <Choice
        label={t("settings.game")}
        value={party ? undefined : hasDeck ? "decks" : game}
        options={[
          ...GAMES.map((value) => ({ value, label: t(`game.${value}`) })),
          { value: "decks" as const, label: t("decks.title") },
        ]}
        onChange={(next) =>
          next === "decks" ? setPicking(true) : change(changeFor(next, uiOf(next).presetsFor()[0]!.settings, settings))
        }
      />
      {isPicking && (
        <DeckPicker onPick={(deck) => change(changeToDeck(settings, deck))} onClose={() => setPicking(false)} />
      )}
      <Choice
        label={t("settings.presets")}
        value={party ? "party" : presets.find(({ result }) => isChosen(result))?.name}
        options={[
          ...(hasDeck || !offersParty
            ? []
            : [{ value: "party", label: t("party.title"), picture: <Emoji name="party" /> }]),
          ...presets.map(({ name, emoji, result }) => ({
            value: name,
            label: t(`preset.${name}`),
            picture: (
              <>
                <ui.Preview settings={result.board} />
                {emoji && <Emoji name={emoji} />}
              </>
            ),
          })),
        ]}
        onChange={(name) => change(presets.find((preset) => preset.name === name)?.part ?? { party: true })}
      />
    </>
  );
}
