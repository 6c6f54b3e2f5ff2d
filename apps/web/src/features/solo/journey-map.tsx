import { journeyWorlds, MAX_STARS, range, type World } from "@tilerace/engine";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { guest } from "../../platform/guest.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Emoji } from "../../ui/emoji.tsx";
import { HomeLink, TopBar } from "../../ui/top-bar.tsx";
import { t } from "../../platform/language/index.ts";
import styles from "./journey-map.module.css";

const WORLDS = journeyWorlds();
const COLOURS: Record<string, Record<string, string>> = {
  meadow: { "--ground": "#2b6e35", "--glow": "#5aa742" },
  orchard: { "--ground": "#8c3f24", "--glow": "#d9822f" },
  falls: { "--ground": "#1f5c9e", "--glow": "#58a6e6" },
  quarry: { "--ground": "#4d5548", "--glow": "#8b9273" },
  glacier: { "--ground": "#1c6475", "--glow": "#7ccfdd" },
  attic: { "--ground": "#4e357f", "--glow": "#9a5fb5" },
};
/** Where a world's levels lie on its road, in hundredths of its map. */
const STOPS = [
  [13, 14],
  [38, 12],
  [63, 14],
  [85, 28],
  [69, 47],
  [44, 47],
  [18, 54],
  [27, 80],
  [53, 83],
  [82, 81],
] as const;
const ROAD = "M-4 18Q30 9 60 13T86 34Q82 48 58 47T18 54Q6 74 30 81T104 78";

/** `earned` holds the best stars of each level that has been cleared, from the first. */
export function JourneyMap({ earned }: { earned: number[] }): JSX.Element {
  useEffect(() => document.querySelector("[aria-current=step]")?.scrollIntoView({ block: "center" }), []);
  const firstOf = (index: number): number => WORLDS.slice(0, index).flatMap(({ levels }) => levels).length;
  return (
    <>
      <TopBar>
        <HomeLink />
        <h1>{t("journey.title")}</h1>
      </TopBar>
      <main class={`page columns ${styles.worlds}`}>
        {WORLDS.map((world, index) => (
          <WorldMap key={world.name} world={world} first={firstOf(index)} earned={earned} />
        ))}
      </main>
    </>
  );
}

interface WorldMapProps {
  world: World;
  first: number;
  earned: number[];
}

function WorldMap({ world: { name, levels }, first, earned }: WorldMapProps): JSX.Element {
  const stars = earned.slice(first, first + levels.length).reduce((sum, count) => sum + count, 0);
  return (
    <section class={styles.world} style={COLOURS[name]} data-reached={first <= earned.length}>
      <header>
        <Emoji name={name} />
        <h2>{t(`journey.worlds.${name}.name`)}</h2>
        <span class={`row ${styles.total}`}>
          <Emoji name="star" label={t("journey.starsEarned")} />
          {stars}/{MAX_STARS * levels.length}
        </span>
        <p class="small">{t(`journey.worlds.${name}.idea`)}</p>
      </header>
      <div class={styles.road}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <path d={ROAD} />
          <path d={ROAD} />
        </svg>
        <ol>
          {levels.map((_, step) => (
            <li key={step} style={{ left: `${STOPS[step]![0]}%`, top: `${STOPS[step]![1]}%` }}>
              <Stop index={first + step} earned={earned} />
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

function Stop({ index, earned }: { index: number; earned: number[] }): JSX.Element {
  const isOpen = index <= earned.length;
  const isNext = index === earned.length;
  return (
    <a href={isOpen ? `journey/${index + 1}` : undefined} aria-current={isNext ? "step" : undefined}>
      {isNext && <Avatar face={guest().avatar} />}
      <b aria-hidden>{index + 1}</b>
      <span class="visually-hidden">{t("journey.level", { number: index + 1 })}</span>
      {isOpen ? <Stars count={earned[index] ?? 0} /> : <span class="visually-hidden">{t("journey.locked")}</span>}
    </a>
  );
}

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class={styles.stars} role="img" aria-label={t("journey.stars", { count })}>
      {range(MAX_STARS).map((star) => (
        <span key={star} data-earned={star < count} style={{ "--index": star }}>
          <Emoji name="star" />
        </span>
      ))}
    </span>
  );
}
