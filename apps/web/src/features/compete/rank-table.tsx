import type { PlayerTag, TimeRow } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { clockTime } from "../../language/figures.ts";
import { t } from "../../language/index.ts";

export function PlayerLink({ player }: { player: PlayerTag }): JSX.Element {
  return (
    <a class="racer-name" href={`player/${player.id}`}>
      <bdi>{player.name || t("guest.nameless")}</bdi>
    </a>
  );
}

export function TimeLink({ time, replay }: { time: number; replay?: string }): JSX.Element {
  return replay ? <a href={`replay/${replay}`}>{clockTime(time, 2)}</a> : <>{clockTime(time, 2)}</>;
}

interface RankTableProps<Row> {
  rows: Row[];
  columns: [string, (row: Row) => ComponentChildren][];
  /** Said when there are no rows. */
  empty: string;
}

export function RankTable<Row extends { rank: number; player: PlayerTag }>({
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
            <td>{row.rank}</td>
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
