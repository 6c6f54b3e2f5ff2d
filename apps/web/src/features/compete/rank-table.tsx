import type { PlayerTag, TimeRow } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { PlayerLink, TimeLink } from "../../race/results/links.tsx";

interface RankTableProps<Row> {
  rows: Row[];
  columns: [string, (row: Row) => ComponentChildren][];
  /** Shown when there are no rows. */
  empty: string;
}

export function RankTable<Row extends { rank?: number; player: PlayerTag }>({
  rows,
  columns,
  empty,
}: RankTableProps<Row>): JSX.Element {
  if (rows.length === 0) return <p class="quiet">{empty}</p>;
  return (
    <table class="list">
      <thead>
        <tr>
          <th>{t("statistic.place")}</th>
          <th class="name">{t("statistic.racer")}</th>
          {columns.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player.id}>
            <td>{row.rank ?? "–"}</td>
            <th scope="row" class="name">
              <PlayerLink player={row.player} />
            </th>
            {columns.map(([heading, cellOf]) => (
              <td key={heading}>{cellOf(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TimeTable({ rows, empty }: { rows: TimeRow[]; empty: string }): JSX.Element {
  return <RankTable rows={rows} empty={empty} columns={[[t("statistic.time"), (row) => <TimeLink {...row} />]]} />;
}
