import { PUZZLES, type BoardSettings, type Game, type Race } from "@tilerace/engine";
import { Settings } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { uiOf } from "../../games/games.ts";
import { navigate } from "../../platform/address.ts";
import { guest } from "../../platform/guest.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Button, IconButton, TextLink } from "../../ui/button.tsx";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { recordStats, withTime, type Records } from "../../practice/averages.ts";
import { records } from "../../practice/records.ts";
import { Preferences } from "../../race/preferences.tsx";
import { linkTo } from "../../games/board-link.ts";
import { StatsTable } from "../../practice/stats-table.tsx";
import { PairsDue, reportAnswers } from "./deck-answers.tsx";
import { isRandomDeal, useSoloGame, type Deal } from "./solo-game.ts";
import { SoloResults } from "./solo-results.tsx";
import { FreePlayTools, SoloScreen } from "./solo-screen.tsx";

interface FreeGameProps<G extends Game> {
  game: G;
  first: () => Deal<G>;
  /** The settings of the next board. */
  next: BoardSettings<G>;
  /** What the next board's link has besides its settings, starting with `&`. */
  extraQuery?: string;
  onEnd?: (race: Race, settings: BoardSettings<G>) => void;
}

/** A solo game on any board. Slide uses `SlideTimer` instead. */
export function FreeGame<G extends Game>({ game, first, next, extraQuery = "", onEnd }: FreeGameProps<G>): JSX.Element {
  const ui = uiOf(game);
  const aids = { hints: Infinity, shuffles: "shuffle" in PUZZLES[game] ? Infinity : 0 };
  const { deal, solo, goBack } = useSoloGame(game, first, aids);
  useLayoutEffect(() => reportAnswers(solo, deal), [solo]);
  const [draft, setDraft] = useState<BoardSettings<G>>();
  const { settings } = deal;
  const keyOf = (board: BoardSettings<G>): string => `${game} ${ui.recordKey(board)}`;
  const key = keyOf(settings);
  const play = (board: BoardSettings<G>): void => navigate(linkTo(game, board) + extraQuery, "replaceState");

  /** A time counts only on a random board played without help. */
  function countsAsRecord(): boolean {
    const { hintsUsed, shufflesUsed } = solo.race.racers[0]!;
    return isRandomDeal(deal) && hintsUsed + shufflesUsed + solo.undone === 0;
  }

  function record(race: Race): void {
    onEnd?.(race, settings);
    if (countsAsRecord())
      records.value = { ...records.value, [key]: withTime(records.value[key], race.racers[0]!.finishedAt!) };
  }

  function footnote(): string {
    const best = records.value[key]?.best[1];
    const warning = aids.shuffles > 0 ? t("solo.aidsVoidWithShuffle") : t("solo.aidsVoid");
    const terms = countsAsRecord() ? warning : t("solo.noRecord");
    return best === undefined ? terms : `${t("solo.best")} ${clockTime(best, 2)} · ${terms}`;
  }

  function results(race: Race): JSX.Element {
    const { best, recent = [] } = records.value[key] ?? {};
    // A first time beats nothing.
    const isBest = countsAsRecord() && recent.length > 1 && best?.[1] === race.at;
    // A seed alone would not give this hand again.
    const deck = settings.deck;
    return (
      <SoloResults view={solo} deal={deal.id} title={t(isBest ? "solo.newBest" : "results.cleared")}>
        <PairsDue solo={solo} deal={deal} />
        <Button primary large label={t("solo.again")} onClick={() => play(next)} />
        {deck && guest().isPupil && <Button label={t("home.myClass")} href="my-class" />}
        <RecordsTable times={records.value[key]} />
        {!countsAsRecord() && <p class="quiet">{t("solo.uncounted")}</p>}
        <TextLink
          label={deck ? t("decks.seeDeck") : t("results.seed", { seed: deal.seed })}
          href={deck ? `deck/${deck}` : linkTo(game, settings, deal.seed)}
        />
      </SoloResults>
    );
  }

  return (
    <>
      <SoloScreen
        solo={solo}
        onEnd={record}
        results={results}
        footnote={footnote}
        isDialogOpen={draft !== undefined}
        end={<IconButton icon={Settings} label={t("settings.board")} onClick={() => setDraft(next)} />}
        tools={(isLocked) => <FreePlayTools solo={solo} isLocked={isLocked} onNew={() => play(next)} goBack={goBack} />}
      />
      {draft && (
        <Dialog title={t("settings.board")} onClose={() => setDraft(undefined)}>
          <ui.Settings value={draft} use="solo" onChange={setDraft} />
          <Button primary label={t("solo.playThis")} onClick={() => play(draft)} />
          <h3>{t("settings.preferences")}</h3>
          <Preferences game={game} />
          <RecordsTable times={records.value[keyOf(draft)]} />
        </Dialog>
      )}
    </>
  );
}

function RecordsTable({ times }: { times: Records | undefined }): JSX.Element {
  return <StatsTable stats={recordStats(times)} textOf={(time) => clockTime(Math.round(time), 2)} />;
}
