import type { SoloRace } from "@tilerace/client";
import { PUZZLES, type BoardSettings, type Game, type Race } from "@tilerace/engine";
import { deckIn } from "@tilerace/protocol";
import { RefreshCw, Settings, Undo2 } from "lucide-preact";
import { nanoid } from "nanoid";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { kitOf } from "../../boards/kits.ts";
import { go } from "../../browser/address.ts";
import { remembered } from "../../browser/storage.ts";
import { Dialog } from "../../controls/dialog.tsx";
import { IconButton } from "../../controls/icon-button.tsx";
import { clockTime } from "../../language/figures.ts";
import { t } from "../../language/index.ts";
import { Preferences } from "../race/preferences.tsx";
import { Tool } from "../race/tools.tsx";
import { AVERAGED, averageOf, withSolve, type Records } from "./averages.ts";
import { linkTo } from "./board-link.ts";
import { SoloResults } from "./solo-results.tsx";
import { newSoloRace, SoloTable } from "./solo-table.tsx";

const SEED_LENGTH = 10;

/** By game and by each game's `recordKey`. */
const records = remembered<Record<string, Records | undefined>>("records", {});

export function newSeed(): string {
  return nanoid(SEED_LENGTH);
}

/** A time counts on a board that nobody chose, played without help. */
function counts(solo: SoloRace, chosenSeed: string | undefined): boolean {
  const { hintsUsed, shufflesUsed } = solo.race.racers[0]!;
  return chosenSeed === undefined && hintsUsed + shufflesUsed + solo.undone === 0;
}

interface FreeGameProps<G extends Game> {
  game: G;
  settings: BoardSettings<G>;
  /** Those of the next board, if they are not the same. */
  next?: BoardSettings<G>;
  chosenSeed: string | undefined;
  onEnd?: (race: Race) => void;
}

export function FreeGame<G extends Game>({
  game,
  settings,
  next = settings,
  chosenSeed,
  onEnd,
}: FreeGameProps<G>): JSX.Element {
  const kit = kitOf(game);
  const aids = { hints: Infinity, shuffles: "shuffle" in PUZZLES[game] ? Infinity : 0 };
  const [solo] = useState(() => newSoloRace(game, settings, chosenSeed ?? newSeed(), aids));
  const [draft, setDraft] = useState<BoardSettings<G>>();
  const key = `${game} ${kit.recordKey(settings)}`;
  const play = (board: BoardSettings<G>): void => go(linkTo(game, board), "replaceState");

  function record(race: Race): void {
    const [racer] = race.racers;
    onEnd?.(race);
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
    // A seed alone would not give this hand again.
    const deck = deckIn(settings);
    return (
      <SoloResults view={solo} title={t(isBest ? "solo.newBest" : "results.cleared")}>
        <button class="button primary large" onClick={() => play(next)}>
          {t("solo.again")}
        </button>
        <RecordsTable records={records.value[key]} />
        {!isCounted && <p class="quiet">{t("solo.uncounted")}</p>}
        <a class="text-link" href={deck ? `deck/${deck}` : linkTo(game, settings, solo.card.id)}>
          {deck ? t("decks.seeDeck") : t("results.seed", { seed: solo.card.id })}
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
        end={<IconButton icon={Settings} label={t("settings.board")} onClick={() => setDraft(next)} />}
        tools={(_race, isLocked) => (
          <>
            <Tool label={t("solo.undo")} shortcut="Z" isLocked={isLocked || !solo.canUndo} onUse={() => solo.undo()}>
              <Undo2 aria-hidden />
            </Tool>
            <Tool label={t("solo.newBoard")} shortcut="N" onUse={() => play(next)}>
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
