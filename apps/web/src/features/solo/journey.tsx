import {
  journeyLevels,
  link,
  settingsOrThrow,
  starsFor,
  type Level,
  type LinkSettings,
  type Race,
} from "@tilerace/engine";
import { Settings } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { journeyStars, syncJourney } from "../../platform/guest-backup.ts";
import { Button, IconButton, TextLink } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { t } from "../../platform/language/index.ts";
import { PreferencesDialog } from "../../race/preferences.tsx";
import { JourneyMap, Stars } from "./journey-map.tsx";
import { newDeal, useSoloGame } from "./solo-game.ts";
import { SoloResults } from "./solo-results.tsx";
import { LastGameTool, SoloScreen } from "./solo-screen.tsx";

const LEVELS = journeyLevels();

function settingsOf({ settings }: Level): LinkSettings {
  return settingsOrThrow(link.parseSettings(settings, "solo"), settings);
}

export default function Journey({ number }: { number?: string }): JSX.Element {
  // Another of the player's devices may be further on.
  useEffect(() => void syncJourney().catch(console.warn), []);
  if (number === undefined) return <JourneyMap earned={journeyStars.value} />;
  const index = Number(number) - 1;
  const level = LEVELS[index];
  if (level && index <= journeyStars.value.length) return <LevelGame index={index} level={level} />;
  return (
    <Notice emoji="lock" title={t("journey.level", { number })} text={t(level ? "journey.locked" : "notice.lostText")}>
      <Button primary label={t("journey.map")} href="journey" />
    </Notice>
  );
}

function LevelGame({ index, level }: { index: number; level: Level }): JSX.Element {
  const { hints, shuffles, seconds } = level;
  const { deal, solo, goBack } = useSoloGame(
    "link",
    () => newDeal("link", settingsOf(level)),
    { hints, shuffles },
    seconds * 1000,
  );
  const [showsSettings, setShowsSettings] = useState(false);
  const starsOf = ({ racers: [racer] }: Race): number =>
    racer!.finishedAt === undefined ? 0 : starsFor(level, racer!.finishedAt);

  function saveStars(race: Race): void {
    if (starsOf(race) > (journeyStars.value[index] ?? 0))
      journeyStars.value = journeyStars.value.toSpliced(index, 1, starsOf(race));
  }

  function results(race: Race): JSX.Element {
    const stars = starsOf(race);
    const isLast = index + 1 === LEVELS.length;
    const hasNextLevel = stars > 0 && !isLast;
    return (
      <SoloResults
        view={solo}
        deal={deal.id}
        title={t(stars === 0 ? "journey.outOfTime" : isLast ? "journey.complete" : "results.cleared")}
      >
        <Stars count={stars} />
        {hasNextLevel && <Button primary large label={t("journey.next")} href={`journey/${index + 2}`} />}
        <Button primary={!hasNextLevel} large={!hasNextLevel} label={t("action.retry")} href={`journey/${index + 1}`} />
        <TextLink label={t("journey.map")} href="journey" />
      </SoloResults>
    );
  }

  return (
    <>
      <SoloScreen
        solo={solo}
        title={t("journey.level", { number: index + 1 })}
        isDialogOpen={showsSettings}
        end={<IconButton icon={Settings} label={t("settings.preferences")} onClick={() => setShowsSettings(true)} />}
        tools={() => goBack && solo.log.length === 0 && <LastGameTool onUse={goBack} />}
        onEnd={saveStars}
        results={results}
      />
      {showsSettings && <PreferencesDialog game="link" onClose={() => setShowsSettings(false)} />}
    </>
  );
}
