import { range, type Pair } from "@tilerace/engine";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PairTiles } from "../../games/decks/sides.tsx";
import { Select } from "../../ui/fields.tsx";
import { t } from "../../platform/language/index.ts";
import styles from "../../games/decks/sides.module.css";

const PAGE_LENGTH = 60;

export interface Page {
  start: number;
  end: number;
  /** The page selector, if there is more than one page. */
  chooser: JSX.Element | false;
  turnTo: (index: number) => void;
}

/** Splits a long list into pages, because thousands of rows would freeze a phone. */
export function usePage(length: number): Page {
  const [wanted, setWanted] = useState(0);
  const pages = range(Math.max(1, Math.ceil(length / PAGE_LENGTH)));
  const page = Math.min(wanted, pages.length - 1);
  const endOf = (each: number): number => Math.min(length, (each + 1) * PAGE_LENGTH);
  const options = pages.map((value) => ({ value, label: `${value * PAGE_LENGTH + 1} – ${endOf(value)}` }));
  return {
    start: page * PAGE_LENGTH,
    end: endOf(page),
    chooser: pages.length > 1 && (
      <Select label={t("decks.rowsShown")} value={page} options={options} onChange={setWanted} />
    ),
    turnTo: (index) => setWanted(Math.floor(index / PAGE_LENGTH)),
  };
}

export function PairList({ pairs }: { pairs: Pair[] }): JSX.Element {
  const { start, end, chooser } = usePage(pairs.length);
  return (
    <>
      {chooser}
      <ul class={`columns ${styles.pairs}`} aria-label={t("decks.pairs")}>
        {pairs.slice(start, end).map((pair, index) => (
          <li key={start + index}>
            <PairTiles pair={pair} />
          </li>
        ))}
      </ul>
    </>
  );
}
