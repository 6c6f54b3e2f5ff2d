import type { JSX } from "preact";
import { t } from "../platform/language/index.ts";
import type { AverageStats } from "./averages.ts";

/** The latest and the best single and averages. There is no table before the first result. */
export function StatsTable(props: { stats: AverageStats[]; textOf: (result: number) => string }): JSX.Element | null {
  const { stats, textOf } = props;
  if (stats.every(({ best }) => best === undefined)) return null;
  const shown = (result: number | undefined): string => (result === undefined ? "–" : textOf(result));
  return (
    <table class="list compact">
      <thead>
        <tr>
          <th class="name">{t("solo.records")}</th>
          <th>{t("solo.latest")}</th>
          <th>{t("solo.best")}</th>
        </tr>
      </thead>
      <tbody>
        {stats.map(({ count, latest, best }) => (
          <tr key={count}>
            <th scope="row" class="name">
              {count === 1 ? t("solo.single") : t("solo.averageOf", { solves: count })}
            </th>
            <td>{shown(latest)}</td>
            <td>{shown(best)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
