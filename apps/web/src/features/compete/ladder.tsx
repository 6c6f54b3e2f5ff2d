import type { Game } from "@tilerace/engine";
import { MAX_QUALIFYING_WITH_RIVAL, QUALIFYING_RACES, type Ladder as LadderData } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { dateText, ratingText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { PlayerLink } from "../../race/results/links.tsx";
import { Button } from "../../ui/button.tsx";
import { Emoji } from "../../ui/emoji.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Panel, WhenLoaded } from "../../ui/site-page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { RankTable } from "./rank-table.tsx";

type View = "season" | "allTime" | "bots";
type Rows = LadderData["rows"];

/** The season's ladder and its past winners. `allTime` also has those who have not raced in this season. */
export function Ladder({ game, allTime }: { game: Game; allTime: Rows }): JSX.Element {
  const [view, setView] = useState<View>("season");
  const bots = view === "bots" || undefined;
  const loaded = useLoaded(() => api().call("GET ladders/:game", { game, bots }), [bots]);
  const views: View[] = loaded.value?.hasBots ? ["season", "allTime", "bots"] : ["season", "allTime"];
  const winners = loaded.value?.winners ?? [];

  return (
    <div class="stack">
      <Panel title={t("leaders.ratings")}>
        <Choice
          label={t("leaders.ratings")}
          value={view}
          options={views.map((value) => ({ value, label: t(`ladder.views.${value}`) }))}
          onChange={setView}
        />
        {view === "allTime" ? (
          <Ratings rows={allTime} empty={t("leaders.noRatings")} />
        ) : (
          <WhenLoaded loaded={loaded}>
            {({ season, rows }) => (
              <>
                <p class="row spread wrap">
                  <b>{t("ladder.season", season)}</b>
                  <small class="quiet">{t("ladder.ends", { time: dateText(season.endsAt, language.value) })}</small>
                </p>
                <Ratings rows={rows} empty={t("ladder.empty")} />
              </>
            )}
          </WhenLoaded>
        )}
        <Button primary label={t("home.doors.quick.title")} href={`quick/${game}`} />
      </Panel>
      {winners.length > 0 && <Winners winners={winners} />}
    </div>
  );
}

function Ratings({ rows, empty }: { rows: Rows; empty: string }): JSX.Element {
  return (
    <>
      <RankTable
        rows={rows.map((row) => (row.isProvisional ? { ...row, rank: undefined } : row))}
        empty={empty}
        columns={[
          [t("leaders.rating"), ratingText],
          [t("leaders.races"), (row) => row.races],
        ]}
      />
      {rows.some((row) => row.isProvisional) && (
        <p class="quiet small">
          {t("ladder.provisionalText", { races: QUALIFYING_RACES, each: MAX_QUALIFYING_WITH_RIVAL })}
        </p>
      )}
    </>
  );
}

function Winners({ winners }: Pick<LadderData, "winners">): JSX.Element {
  return (
    <Panel title={t("ladder.winners")}>
      <table class="list">
        <tbody>
          {winners.map(({ season, player, rating }) => (
            <tr key={`${season.endsAt} ${player.id}`}>
              <td>
                <Emoji name="trophy" /> {t("ladder.season", season)}
              </td>
              <th scope="row" class="name">
                <PlayerLink player={player} />
              </th>
              <td>{rating}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
