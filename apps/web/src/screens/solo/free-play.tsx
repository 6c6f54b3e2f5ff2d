import type { SoloRace } from "@tilerace/client";
import { GAMES, PUZZLES, type BoardSettings, type Game, type Race } from "@tilerace/engine";
import { RefreshCw, Settings, Undo2 } from "lucide-preact";
import { nanoid } from "nanoid";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { kitOf } from "../../boards/kits.ts";
import { address, go } from "../../browser/address.ts";
import { remembered } from "../../browser/storage.ts";
import { Dialog } from "../../controls/dialog.tsx";
import { IconButton } from "../../controls/icon-button.tsx";
import { Notice } from "../../controls/notice.tsx";
import { clockTime, sizeText } from "../../language/figures.ts";
import { t } from "../../language/index.ts";
import type { ScreenProps } from "../../routes.ts";
import { Preferences } from "../race/preferences.tsx";
import { Tool } from "../race/tools.tsx";
import { AVERAGED, averageOf, withSolve, type Records } from "./averages.ts";
import { linkTo, settingsFrom } from "./board-link.ts";
import { SoloResults } from "./solo-results.tsx";
import { newSoloRace, SoloTable } from "./solo-table.tsx";

const SEED_LENGTH = 10;

/** By game and by each game's `recordKey`. */
const records = remembered<Record<string, Records | undefined>>("records", {});

export function FreePlay({ parts: [name] }: ScreenProps): JSX.Element {
  const game = GAMES.find((each) => each === name);
  if (!game) return <Notice emoji="map" title={t("notice.lost")} text={t("notice.lostText")} />;

  const { query } = address.value;
  const settings = settingsFrom(game, query);
  if (settings.ok)
    return <FreeGame game={game} settings={settings.value} chosenSeed={query.get("seed") ?? undefined} />;

  const { reason, setting } = settings;
  const { min, max } = PUZZLES[game].sizes.solo;
  const text =
    reason === "bad-size"
      ? t("notice.badSize", { size: query.get("size"), min: sizeText(min), max: sizeText(max) })
      : setting
        ? t("solo.badSetting", { setting, value: query.get(setting) })
        : t(`refusal.${reason}`);
  return (
    <Notice title={t("notice.badBoard")} text={text}>
      <a class="button primary" href={`play/${game}`}>
        {t("notice.playUsual")}
      </a>
    </Notice>
  );
}

/** A time counts on a board that nobody chose, played without help. */
function counts(solo: SoloRace, chosenSeed: string | undefined): boolean {
  const { hintsUsed, shufflesUsed } = solo.race.racers[0]!;
  return chosenSeed === undefined && hintsUsed + shufflesUsed + solo.undone === 0;
}

function FreeGame<G extends Game>({
  game,
  settings,
  chosenSeed,
}: {
  game: G;
  settings: BoardSettings<G>;
  chosenSeed: string | undefined;
}): JSX.Element {
  const kit = kitOf(game);
  const aids = { hints: Infinity, shuffles: "shuffle" in PUZZLES[game] ? Infinity : 0 };
  const [solo] = useState(() => newSoloRace(game, settings, chosenSeed ?? nanoid(SEED_LENGTH), aids));
  const [draft, setDraft] = useState<BoardSettings<G>>();
  const key = `${game} ${kit.recordKey(settings)}`;
  const play = (next: BoardSettings<G>): void => go(linkTo(game, next), "replaceState");

  function record({ racers: [racer] }: Race): void {
    if (counts(solo, chosenSeed))
      records.value = { ...records.value, [key]: withSolve(records.value[key], racer!.finishedAt!) };
  }

  function footnote(): string {
    const best = records.value[key]?.best[1];
    const warning = aids.shuffles > 0 ? t("solo.aidsVoidWithShuffle") : t("solo.aidsVoid");
    const terms = counts(solo, chosenSeed) ? warning : t("solo.noRecord");
    return best === undefined ? terms : `${t("solo.best")} ${clockTime(best, 2)} · ${terms}`;
  }

  function results(race: Race): JSX.Element {
    const isCounted = counts(solo, chosenSeed);
    const isBest = isCounted && records.value[key]?.best[1] === race.at;
    return (
      <SoloResults view={solo} title={t(isBest ? "solo.newBest" : "results.cleared")}>
        <button class="button primary large" onClick={() => play(settings)}>
          {t("solo.again")}
        </button>
        <RecordsTable records={records.value[key]} />
        {!isCounted && <p class="quiet">{t("solo.uncounted")}</p>}
        <a class="text-link" href={linkTo(game, settings, solo.card.id)}>
          {t("results.seed", { seed: solo.card.id })}
        </a>
      </SoloResults>
    );
  }

  return (
    <>
      <SoloTable
        solo={solo}
        onEnd={record}
        results={results}
        footnote={footnote}
        isHeld={draft !== undefined}
        end={<IconButton icon={Settings} label={t("settings.board")} onClick={() => setDraft(settings)} />}
        tools={(_race, isLocked) => (
          <>
            <Tool label={t("solo.undo")} shortcut="Z" isLocked={isLocked || !solo.canUndo} onUse={() => solo.undo()}>
              <Undo2 aria-hidden />
            </Tool>
            <Tool label={t("solo.newBoard")} shortcut="N" onUse={() => play(settings)}>
              <RefreshCw aria-hidden />
            </Tool>
            {kit.SoloTool && <kit.SoloTool value={settings} use="solo" onChange={play} />}
          </>
        )}
      />
      {draft && (
        <Dialog title={t("settings.board")} onClose={() => setDraft(undefined)}>
          <kit.Settings value={draft} use="solo" onChange={setDraft} />
          <button class="button primary" onClick={() => play(draft)}>
            {t("solo.playThis")}
          </button>
          <h3>{t("settings.preferences")}</h3>
          <Preferences game={game} />
          <RecordsTable records={records.value[`${game} ${kit.recordKey(draft)}`]} />
        </Dialog>
      )}
    </>
  );
}

function RecordsTable({ records: kept }: { records: Records | undefined }): JSX.Element | null {
  if (!kept) return null;
  const shown = (time: number | undefined): string => (time === undefined ? "–" : clockTime(time, 2));
  return (
    <table class="list">
      <thead>
        <tr>
          <th class="name">{t("solo.records")}</th>
          <th>{t("solo.latest")}</th>
          <th>{t("solo.best")}</th>
        </tr>
      </thead>
      <tbody>
        {[1, ...AVERAGED].map((count) => (
          <tr key={count}>
            <th scope="row" class="name">
              {count === 1 ? t("solo.single") : t("solo.averageOf", { solves: count })}
            </th>
            <td>{shown(averageOf(count, kept.recent))}</td>
            <td>{shown(kept.best[count])}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
