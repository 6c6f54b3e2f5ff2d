import { linkFacesOn, longPausesIn, type LinkSettings, type OpenPair, type Search } from "@tilerace/engine";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { loadArt } from "../../games/link/art.ts";
import type { LinkArt } from "../../games/link/tiles.ts";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Panel, WhenLoaded } from "../../ui/site-page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { easiestIn, Position, roleOf } from "./position.tsx";
import { secondsText } from "./texts.ts";
import styles from "./coach.module.css";

const TURNS = ["straight", "oneTurn", "twoTurns"] as const;

/** A game's long pauses, longest first, and the board as it stood in the one that is chosen. */
export function Pauses({ settings, searches }: { settings: LinkSettings; searches: Search[] }): JSX.Element {
  const pauses = useMemo(() => longPausesIn(searches), [searches]);
  const [shown, show] = useState(pauses[0]);
  const art = useLoaded(() => loadArt(settings, shown ? linkFacesOn(shown.board) : []), [settings]);

  return (
    <Panel title={t("coach.pauses")}>
      {!shown && <p>{t("coach.noPauses")}</p>}
      <div class={`row ${styles.choices}`}>
        {pauses.map((pause, index) => (
          <Button
            key={index}
            small
            label={secondsText(pause.thinking)}
            aria-pressed={pause === shown}
            onClick={() => show(pause)}
          />
        ))}
      </div>
      {shown && (
        <WhenLoaded loaded={art}>{(loaded) => <Pause pause={shown} settings={settings} art={loaded} />}</WhenLoaded>
      )}
    </Panel>
  );
}

function Pause({ pause, settings, art }: { pause: Search; settings: LinkSettings; art: LinkArt }): JSX.Element {
  const { board, open, played, from, thinking } = pause;
  const namesOf = ({ move }: OpenPair): string[] => move.map((cell) => art.nameOf(board.faces[board.tiles[cell]!]!));
  const shapeOf = ({ path, kinds }: OpenPair): string[] => [
    ...(board.hasFreePaths ? [] : [t(`link.lesson.${TURNS[path.length - 2]!}`)]),
    ...kinds.filter((kind) => kind !== "twoTurns").map((kind) => t(`coach.kinds.${kind}`)),
  ];

  return (
    <>
      <p role="status">
        {t("coach.pause", { time: clockTime(from), length: secondsText(thinking), count: open.length })}
        {!played && ` ${t("coach.nonePlayed")}`}
      </p>
      <Position pause={pause} settings={settings} art={art} />
      <ol class={styles.pairs} aria-label={t("coach.openPairs")}>
        {open.map((pair, index) => (
          <li key={index} class="row" data-role={roleOf(pair, pause)}>
            <b class={styles.badge}>{index + 1}</b>
            <span class="grow">
              <bdi>{[...new Set(namesOf(pair))].join(" – ")}</bdi>{" "}
              <small class="quiet">{shapeOf(pair).join(" · ")}</small>
            </span>
            {pair === easiestIn(pause) && <span class="tag">★ {t("coach.easiest")}</span>}
            {pair === played && <span class="tag">✓ {t("coach.played")}</span>}
          </li>
        ))}
      </ol>
    </>
  );
}
