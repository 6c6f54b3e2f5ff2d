import { dealDrill, LINK_KINDS, type LinkBoard, type LinkKind, type Millis } from "@tilerace/engine";
import { nanoid } from "nanoid";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../../platform/address.ts";
import { t } from "../../platform/language/index.ts";
import { storedSignal } from "../../platform/storage.ts";
import { runInSlices } from "../../platform/time-slices.ts";
import { Button } from "../../ui/button.tsx";
import { Loading, Notice } from "../../ui/notice.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useTitle } from "../../ui/use-title.ts";
import { DrillBoard, type Attempt } from "./drill-board.tsx";
import { secondsText } from "./texts.ts";
import styles from "./drill.module.css";

/** By kind, the best mean time of a drill that was played without a hint. */
const bestMeans = storedSignal<Partial<Record<LinkKind, Millis>>>("link.drills", {});

export default function DrillScreen({ name }: { name?: string }): JSX.Element {
  const kind = LINK_KINDS.find((each) => each === name);
  const { value, error } = useLoaded(async (cancel) => kind && runInSlices(dealDrill(kind, nanoid()), cancel), []);
  if (error) throw error;
  if (!kind) return <Notice emoji="map" title={t("notice.lost")} text={t("notice.lostText")} />;
  return value ? <Drill kind={kind} positions={value} /> : <Loading />;
}

function Drill({ kind, positions }: { kind: LinkKind; positions: LinkBoard[] }): JSX.Element {
  const [attempts, setAttempts] = useState<Attempt[]>([]);
  const title = t(`coach.kinds.${kind}`);
  useTitle(title);
  return attempts.length < positions.length ? (
    <DrillBoard
      kind={kind}
      positions={positions}
      attempts={attempts}
      onDone={(attempt) => setAttempts([...attempts, attempt])}
    />
  ) : (
    <DrillResults kind={kind} attempts={attempts} />
  );
}

function DrillResults({ kind, attempts }: { kind: LinkKind; attempts: Attempt[] }): JSX.Element {
  const [best] = useState(bestMeans.peek()[kind]);
  const times = attempts.map(({ time }) => time);
  const mean = Math.round(times.reduce((sum, time) => sum + time, 0) / times.length);
  const isHinted = attempts.some((attempt) => attempt.isHinted);
  const isBest = !isHinted && mean < (best ?? Infinity);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current!.focus();
    if (isBest) bestMeans.value = { ...bestMeans.value, [kind]: mean };
  }, []);

  return (
    <main class={`center ${styles.results}`}>
      <div class="panel stack text-center">
        <h1 ref={heading} tabIndex={-1}>
          {t(`coach.kinds.${kind}`)}
        </h1>
        <p class="big-figure">{t("coach.mean", { time: secondsText(mean) })}</p>
        {best !== undefined && <p>{t(isBest ? "coach.newBest" : "coach.best", { time: secondsText(best) })}</p>}
        <ol class={styles.times} aria-label={t("coach.times")}>
          {attempts.map((attempt, index) => (
            <li key={index} class="row">
              <span class="grow">
                <i style={{ width: `${(100 * attempt.time) / Math.max(1, ...times)}%` }} />
              </span>
              <span>
                {attempt.isHinted && <span class="tag">{t("race.hint")}</span>} {secondsText(attempt.time)}
              </span>
            </li>
          ))}
        </ol>
        {isHinted && <p class="quiet small">{t("coach.hinted")}</p>}
        <Button primary large label={t("coach.again")} onClick={() => navigate(`drill/${kind}`, "replaceState")} />
        <div class="row">
          <Button grow label={t("coach.title")} href="coach" />
          <Button grow label={t("action.home")} href="./" />
        </div>
      </div>
    </main>
  );
}
