import { SoloRace } from "@tilerace/client";
import {
  CLASSIC_RULES,
  puzzleOf,
  type BoardSettings,
  type Game,
  type Millis,
  type Race,
  type Rules,
} from "@tilerace/engine";
import { systemClock } from "@tilerace/protocol";
import { Pause } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { kitOf } from "../../boards/kits.ts";
import { guest } from "../../browser/guest.ts";
import { keepAwake } from "../../browser/wake-lock.ts";
import { HomeLink } from "../../controls/top-bar.tsx";
import { useAfterMoment } from "../../controls/use-time.ts";
import { t } from "../../language/index.ts";
import { PlayTable } from "../race/play-table.tsx";
import { Tool } from "../race/tools.tsx";
import { useMusic } from "../race/use-music.ts";
import { useRace } from "../race/use-race.ts";
import "../../styles/solo.css";

/** Time to enjoy the solved board. */
const LAST_LOOK: Millis = 1600;

export function newSoloRace<G extends Game>(
  game: G,
  settings: BoardSettings<G>,
  seed: string,
  rules: Partial<Rules>,
  timeLimit = Infinity,
): SoloRace {
  const { name, avatar } = guest();
  const card = { id: seed, board: settings, entrants: [{ member: "", name, avatar, colour: 0 }] };
  const board = puzzleOf(game).deal(settings, seed);
  const setup = { game, rules: { ...CLASSIC_RULES, ...rules }, seats: [{ team: 0, startsAt: 0 }], board, timeLimit };
  return new SoloRace(card, setup, systemClock);
}

interface SoloTableProps {
  solo: SoloRace;
  title?: string;
  end?: ComponentChildren;
  tools?: (race: Race, isLocked: boolean) => ComponentChildren;
  footnote?: () => ComponentChildren;
  /** Pauses the game for as long as something else has the player's attention. */
  isHeld?: boolean;
  onEnd: (race: Race) => void;
  /** Shown once the game is over. */
  results: (race: Race) => ComponentChildren;
}

/** A game alone, with a pause that hides the board. */
export function SoloTable({
  solo,
  title,
  end,
  tools,
  footnote,
  isHeld = false,
  onEnd,
  results,
}: SoloTableProps): JSX.Element {
  const race = useRace(solo);
  const [isShown, setShown] = useState(false);
  const [wantsPause, setWantsPause] = useState(false);
  const isPaused = isShown && (wantsPause || isHeld) && !race.ended;
  const shownResults = useAfterMoment(race.ended, LAST_LOOK) && results(race);
  const { showsSolved } = kitOf(race.setup.game);

  const isPlaying = isShown && !isPaused && !race.ended;
  useMusic(solo, isPlaying);
  useEffect(() => (isPlaying ? keepAwake() : undefined), [isPlaying]);

  useLayoutEffect(() => (isShown && !isPaused ? solo.resume() : solo.pause()), [isShown, isPaused]);

  useEffect(() => {
    const pauseIfHidden = (): void => (document.hidden ? setWantsPause(true) : undefined);
    document.addEventListener("visibilitychange", pauseIfHidden);
    const stop = solo.events.on("happened", (event) => event.type === "end" && onEnd(solo.race));
    return () => {
      document.removeEventListener("visibilitychange", pauseIfHidden);
      stop();
      solo.pause();
    };
  }, []);

  const paused = isPaused && (
    <div class="cover">
      <h2 class="big-figure">{t("solo.paused")}</h2>
      <button class="button primary large" onClick={() => setWantsPause(false)}>
        {t("solo.resume")}
      </button>
    </div>
  );
  return (
    <PlayTable
      view={solo}
      race={race}
      seat={solo.seat}
      countsDown={race.setup.timeLimit < Infinity}
      onShown={() => setShown(true)}
      start={
        <>
          <HomeLink />
          {title && <b class="table-title">{title}</b>}
        </>
      }
      end={end}
      cover={shownResults && !showsSolved ? <div class="cover see-through">{shownResults}</div> : paused}
      beside={showsSolved && shownResults}
      footnote={footnote?.()}
      tools={
        <>
          {tools?.(race, isPaused)}
          <Tool label={t("solo.pause")} shortcut="P" isLocked={race.ended} onUse={() => setWantsPause(!wantsPause)}>
            <Pause aria-hidden />
          </Tool>
        </>
      }
    />
  );
}
