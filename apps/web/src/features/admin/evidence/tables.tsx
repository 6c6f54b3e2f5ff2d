import type { RacerSummary, RaceSummary } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { clockTime } from "../../../platform/language/formats.ts";
import { failureText } from "../../../ui/toasts.tsx";
import { figuresIn, rangeText, type Run } from "./figures.ts";
import { Bars } from "./gap-chart.tsx";
import type { MeasuredRaces } from "./measure.ts";
import styles from "./evidence.module.css";

/** A seat in a race. It has no run until the race has been measured. */
export interface Entry {
  race: RaceSummary;
  seat: number;
  racer: RacerSummary;
  run?: Run;
  error?: unknown;
}

export function entryOf(race: RaceSummary, seat: number, measured: MeasuredRaces): Entry {
  const { value, error } = measured.get(race.id) ?? {};
  return { race, seat, racer: race.racers[seat]!, run: value && { ...value.bySeat[seat]!, par: value.par }, error };
}

interface ComparisonProps {
  run: Run;
  rivals: Entry[];
  otherRaces: Entry[];
}

/** Each of a run's figures, beside its range among the other racers and among the player's other races. */
export function Comparison({ run, rivals, otherRaces }: ComparisonProps): JSX.Element {
  const groups = [rivals, otherRaces].map((entries) => entries.map((entry) => entry.run));
  return (
    <table class={`list ${styles.comparison}`} aria-label="Figures">
      <thead>
        <tr>
          <td />
          <th>This race</th>
          <th>Other people in it ({rivals.length})</th>
          <th>Their other races ({otherRaces.length})</th>
        </tr>
      </thead>
      {figuresIn([run]).map((figure) => (
        <tbody key={figure.name}>
          <tr>
            <th scope="row">{figure.name}</th>
            <td class="highlight">{rangeText(figure, [run])}</td>
            {groups.map((runs, index) => (
              <td key={index}>{rangeText(figure, runs)}</td>
            ))}
          </tr>
          <tr>
            <td colSpan={4} class="quiet small">
              {figure.meaning}
              {figure.detailOf && ` (${figure.detailOf(run)})`}
            </td>
          </tr>
        </tbody>
      ))}
    </table>
  );
}

interface EntryTableProps {
  title: string;
  entries: Entry[];
  /** The one that the page is about. */
  isCurrent: (entry: Entry) => boolean;
  headOf: (entry: Entry) => ComponentChildren;
}

/** A row of figures for each entry. */
export function EntryTable({ title, entries, isCurrent, headOf }: EntryTableProps): JSX.Element {
  const figures = figuresIn(entries.map(({ run }) => run));
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      <div class="scrollable" tabIndex={0}>
        <table class={`list compact ${styles.entries}`} aria-label={title}>
          <thead>
            <tr>
              <td />
              <th>Result</th>
              <th>Moves</th>
              {figures.map(({ name }) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => {
              const { race, seat, run, error } = entry;
              return (
                <tr key={`${race.id} ${seat}`} data-own={isCurrent(entry)} aria-current={isCurrent(entry)}>
                  <th scope="row">{headOf(entry)}</th>
                  <td>{resultText(entry)}</td>
                  {run ? (
                    <td>
                      {run.moves.length} <Bars evidence={run} />
                    </td>
                  ) : (
                    <td class="quiet" colSpan={1 + figures.length}>
                      {error ? failureText(error) : "Measuring…"}
                    </td>
                  )}
                  {run && figures.map((figure) => <td key={figure.name}>{rangeText(figure, [run])}</td>)}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function resultText({ race, racer: { place, time, gaveUp, tooFast } }: Entry): string {
  const finish = time === undefined ? "unfinished" : clockTime(time, 1);
  const parts = [race.racers.length > 1 && `#${place}`, gaveUp ? "gave up" : finish, tooFast && "too fast to count"];
  return parts.filter(Boolean).join(" · ");
}
