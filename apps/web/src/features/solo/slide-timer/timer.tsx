import { slide, type SlideSettings } from "@tilerace/engine";
import { ChartLine, ClipboardPaste, Settings } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { OwnPictureButton } from "../../../games/slide/own-picture.tsx";
import { pieceStyle } from "../../../games/slide/preferences.tsx";
import { WholePicture } from "../../../games/slide/whole-picture.tsx";
import { navigate } from "../../../platform/address.ts";
import { isPortrait, isSmall } from "../../../platform/media.ts";
import { IconButton } from "../../../ui/button.tsx";
import { HomeLink } from "../../../ui/top-bar.tsx";
import { useAfterSkippable } from "../../../ui/use-time.ts";
import { t } from "../../../platform/language/index.ts";
import { withMode, type Category } from "../../../practice/category.ts";
import { closeSolves } from "../../../practice/open-solves.ts";
import { resultText } from "../../../practice/texts.ts";
import { PlayScreen } from "../../../race/play-screen.tsx";
import { Tool } from "../../../race/tools.tsx";
import { useRace } from "../../../race/use-race.ts";
import { linkTo, settingsFrom } from "../../../games/board-link.ts";
import { lastBoardQuery } from "../../../practice/last-board.ts";
import { isRandomDeal, useSoloGame, type Deal } from "../solo-game.ts";
import { FreePlayTools, RESULTS_DELAY } from "../solo-screen.tsx";
import { useSoloClock } from "../use-solo-clock.tsx";
import { dealSolve } from "./deals.ts";
import { TimerClock } from "./timer-clock.tsx";
import { TimerResults } from "./timer-results.tsx";
import { TimerSettings, inspectionFor } from "./timer-settings.tsx";
import { NotationDialog, usePastedNotation } from "./notation-dialog.tsx";
import { playLink } from "../../../practice/notation.ts";
import { historyLink, SessionPanel } from "./session-panel.tsx";
import { useTimerKeys } from "./use-timer-keys.ts";
import { countsAsRecord, legsIn, useSession, type Session } from "./use-session.ts";
import toolsStyles from "../../../race/tools.module.css";
import styles from "./timer.module.css";

interface SlideTimerProps {
  first: () => Deal<"slide">;
  isFewest: boolean;
  /** The board was given as a scramble, so no seed leads to it. */
  isGiven: boolean;
}

function play(category: Category): void {
  navigate(withMode(linkTo("slide", category.settings), category), "replaceState");
}

function chosenPicture(): string {
  const last = settingsFrom("slide", lastBoardQuery("slide"));
  return last.ok ? last.value.picture : "auto";
}

/** Solo Slide as a speed-solving timer: one scramble after another, with averages. */
export function SlideTimer({ first, isFewest, isGiven }: SlideTimerProps): JSX.Element {
  const { deal, solo, redeal, goBack } = useSoloGame("slide", first, {
    hints: Infinity,
    mode: isFewest ? "fewest" : "race",
  });
  const { settings } = deal;
  const category = useMemo(() => ({ settings, isFewest }), [settings]);
  const [dialog, setDialog] = useState<"settings" | "notation">();
  const race = useRace(solo);
  const clock = useSoloClock(solo, dialog !== undefined, inspectionFor(category));
  const session = useSession(deal, solo, category);
  const showsResults = useAfterSkippable(race.ended, RESULTS_DELAY);
  // A given scramble brings its own picture. The next board goes back to the player's chosen one.
  const next = isGiven ? { settings: { ...settings, picture: chosenPicture() }, isFewest } : category;
  const playOn = (other: SlideSettings): void => play({ settings: other, isFewest });
  const playOptions = { isFewest, picture: settings.picture, blindfold: settings.blindfold };
  usePastedNotation(deal.board, playOptions);

  /** The next board takes this one's place at once, unless the address names this one. */
  function scramble(): void {
    // A solve that has begun is closed by `useSession`, after it is saved as a DNF.
    if (solo.log.length === 0) closeSolves([deal.id]);
    if (isRandomDeal(deal)) redeal(dealSolve(settings));
    else play(next);
  }

  function resize(change: number): void {
    const resized = { ...next.settings, width: settings.width + change, height: settings.height + change };
    if (slide.parseSettings(resized, "solo").ok) playOn(resized);
  }

  useTimerKeys({ scramble, resize, isPaused: clock.isPaused });

  // Memoized, because every move renders this component and the panel does not change.
  const panel = useMemo(() => <SessionPanel session={session} category={category} />, [session]);
  const picture = !race.ended && <WholePicture card={{ ...solo.card, board: settings }} />;
  const results = race.ended && (
    <TimerResults
      solo={solo}
      session={session}
      category={category}
      sameBoard={
        isGiven
          ? { href: playLink(deal.board, playOptions), label: t("action.retry") }
          : {
              href: withMode(linkTo("slide", settings, deal.seed), category),
              label: t("results.seed", { seed: deal.seed }),
            }
      }
      onAgain={scramble}
    />
  );
  return (
    <>
      <PlayScreen
        view={solo}
        race={race}
        seat={solo.seat}
        onShown={clock.onShown}
        start={<HomeLink />}
        clock={<TimerClock solo={solo} startsAt={clock.startsAt} />}
        end={
          <>
            <IconButton icon={ChartLine} label={t("practice.title")} href={historyLink(category)} />
            <IconButton icon={Settings} label={t("settings.board")} onClick={() => setDialog("settings")} />
          </>
        }
        cover={clock.cover}
        // In portrait the panel would shrink the board, so it appears only after the solve.
        sidePanel={
          (showsResults || !isPortrait.value) && (
            <div class={`stack ${styles.side}`}>
              {picture}
              {results}
              {panel}
            </div>
          )
        }
        footnote={footnoteOf(
          session,
          category,
          (session.isOpen || session.finished !== undefined) && countsAsRecord(deal, solo, category),
        )}
        tools={
          <>
            <FreePlayTools solo={solo} isLocked={clock.isPaused} onNew={scramble} goBack={goBack} />
            {pieceStyle.value !== "numbers" && (
              <OwnPictureButton class={toolsStyles.tool} value={settings} use="solo" onChange={playOn} />
            )}
            <Tool
              icon={ClipboardPaste}
              label={t("notation.tool")}
              name={t("notation.toolName")}
              shortcut="C"
              onUse={() => setDialog("notation")}
            />
            {clock.pauseTool}
          </>
        }
      />
      {dialog === "settings" && (
        <TimerSettings category={next} onPlay={play} onClose={() => setDialog(undefined)}>
          {isPortrait.value && !showsResults && panel}
        </TimerSettings>
      )}
      {dialog === "notation" && (
        <NotationDialog
          leg={settings.blindfold && !race.ended ? undefined : legsIn(solo).at(-1)}
          options={playOptions}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  );
}

function footnoteOf({ stats: [single, ofFive] }: Session, category: Category, isCounted: boolean): string {
  return [
    Number.isFinite(single!.best) && `${t("solo.best")} ${resultText(single!.best!, category)}`,
    ofFive!.latest !== undefined && `ao5 ${resultText(ofFive!.latest, category)}`,
    t(!isCounted ? "solo.noRecord" : category.isFewest ? "timer.hintVoids" : "solo.aidsVoid"),
    !isSmall.value && t("timer.spaceScrambles"),
  ]
    .filter(Boolean)
    .join(" · ");
}
