import { journeyLevels, link, range, starsFor, type Level, type LinkSettings, type Race } from "@tilerace/engine";
import { nanoid } from "nanoid";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkKit } from "../../boards/link/kit.ts";
import { remembered } from "../../browser/storage.ts";
import { Emoji } from "../../controls/emoji.tsx";
import { Notice } from "../../controls/notice.tsx";
import { HomeLink, TopBar } from "../../controls/top-bar.tsx";
import { t } from "../../language/index.ts";
import type { ScreenProps } from "../../routes.ts";
import { SoloResults } from "./solo-results.tsx";
import { newSoloRace, SoloTable } from "./solo-table.tsx";

const MOST_STARS = 3;
const LEVELS = journeyLevels();

/** The best stars of each level that has been cleared, from the first. */
const earned = remembered<number[]>("journey", []);

function settingsOf({ settings }: Level): LinkSettings {
  const parsed = link.parseSettings(settings, "solo");
  if (!parsed.ok) throw new Error(`A level's settings are wrong: ${parsed.reason}`);
  return parsed.value;
}

export function Journey({ parts: [number] }: ScreenProps): JSX.Element {
  if (number === undefined) return <JourneyMap />;
  const index = Number(number) - 1;
  const level = LEVELS[index];
  if (level && index <= earned.value.length) return <LevelGame index={index} level={level} />;
  return (
    <Notice emoji="lock" title={t("journey.level", { number })} text={t(level ? "journey.locked" : "notice.lostText")}>
      <a class="button primary" href="journey">
        {t("journey.map")}
      </a>
    </Notice>
  );
}

function JourneyMap(): JSX.Element {
  return (
    <>
      <TopBar>
        <HomeLink />
        <h1>{t("journey.title")}</h1>
      </TopBar>
      <main class="page stack">
        <p class="quiet">{t("help.journey.text")}</p>
        <ol class="levels">
          {LEVELS.map((level, index) => {
            const isOpen = index <= earned.value.length;
            const settings = settingsOf(level);
            return (
              <li key={index}>
                <a
                  href={isOpen ? `journey/${index + 1}` : undefined}
                  aria-current={index === earned.value.length ? "step" : undefined}
                >
                  <b>{t("journey.level", { number: index + 1 })}</b>
                  <linkKit.Preview settings={settings} />
                  <small>{linkKit.describe(settings).slice(0, 2).join(" · ")}</small>
                  {isOpen ? (
                    <Stars count={earned.value[index] ?? 0} />
                  ) : (
                    <Emoji name="lock" label={t("journey.locked")} />
                  )}
                </a>
              </li>
            );
          })}
        </ol>
      </main>
    </>
  );
}

function LevelGame({ index, level }: { index: number; level: Level }): JSX.Element {
  const { hints, shuffles, seconds } = level;
  const [solo] = useState(() => newSoloRace("link", settingsOf(level), nanoid(), { hints, shuffles }, seconds * 1000));
  const starsOf = ({ racers: [racer] }: Race): number =>
    racer!.finishedAt === undefined ? 0 : starsFor(level, racer!.finishedAt);

  function keep(race: Race): void {
    if (starsOf(race) > (earned.value[index] ?? 0)) earned.value = earned.value.toSpliced(index, 1, starsOf(race));
  }

  function results(race: Race): JSX.Element {
    const stars = starsOf(race);
    const isLast = index + 1 === LEVELS.length;
    const leadsOn = stars > 0 && !isLast;
    return (
      <SoloResults
        race={race}
        title={t(stars === 0 ? "journey.outOfTime" : isLast ? "journey.complete" : "results.cleared")}
      >
        <Stars count={stars} />
        {leadsOn && (
          <a class="button primary large" href={`journey/${index + 2}`}>
            {t("journey.next")}
          </a>
        )}
        <a class={leadsOn ? "button" : "button primary large"} href={`journey/${index + 1}`}>
          {t("action.retry")}
        </a>
        <a class="text-link" href="journey">
          {t("journey.map")}
        </a>
      </SoloResults>
    );
  }

  return <SoloTable solo={solo} title={t("journey.level", { number: index + 1 })} onEnd={keep} results={results} />;
}

function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("journey.stars", { count })}>
      {range(MOST_STARS).map((star) => (
        <span key={star} data-earned={star < count}>
          <Emoji name="star" />
        </span>
      ))}
    </span>
  );
}
