import { LINK_KINDS, MIN_COACHED_MOVES } from "@tilerace/engine";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Panel, WhenLoaded } from "../../ui/site-page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { diagnoseHistory, type HistoryDiagnosis } from "./history.ts";
import type { Subject } from "./subject.ts";

/** The verdict on a player's latest races, and the drills, which need none. */
export function BlindSpots({ player }: Pick<Subject, "player">): JSX.Element {
  const [read, setRead] = useState(0);
  const loaded = useLoaded(
    async (cancel) => {
      if (!player) return undefined;
      const { id } = player === "me" ? await api().call("GET me") : player;
      return diagnoseHistory(id, cancel, setRead);
    },
    [player],
  );
  const blindSpot = loaded.value?.blindSpot?.kind;

  return (
    <div class="stack">
      {player && (
        <Panel title={t("coach.blindSpots")}>
          {loaded.value || loaded.error ? (
            <WhenLoaded loaded={loaded}>{(diagnosis) => diagnosis && <Verdict {...diagnosis} />}</WhenLoaded>
          ) : (
            <p class="quiet">{t("coach.reading", { races: read })}</p>
          )}
        </Panel>
      )}
      <Panel title={t("coach.drills")}>
        <p class="quiet">{t("coach.drillsText")}</p>
        {LINK_KINDS.map((kind) => (
          <Button key={kind} primary={kind === blindSpot} label={t(`coach.kinds.${kind}`)} href={`drill/${kind}`} />
        ))}
      </Panel>
    </div>
  );
}

function Verdict({ races, moves, hasMovesEnough, blindSpot }: HistoryDiagnosis): JSX.Element {
  if (!hasMovesEnough) {
    return (
      <>
        <p role="status">{t("coach.tooFew", { moves, needed: MIN_COACHED_MOVES })}</p>
        <p class="quiet small">{t("coach.whatCounts")}</p>
      </>
    );
  }
  return (
    <>
      <p role="status">
        {blindSpot && <b class="highlight">{t(`coach.slowAt.${blindSpot.kind}`)} </b>}
        {blindSpot ? t("coach.slowdown", { times: blindSpot.slowdown.toFixed(1) }) : t("coach.noBlindSpot")}
      </p>
      <p class="quiet small">
        {t("coach.basis", { moves, count: races })} {t("coach.simulated")}
      </p>
    </>
  );
}
