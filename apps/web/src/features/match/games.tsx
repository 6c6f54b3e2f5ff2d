import { groupBy, type ModeName, type Run } from "@tilerace/engine";
import type { MatchGame, MatchPage } from "@tilerace/protocol";
import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { figureIn } from "../../race/figure.ts";
import { stageName } from "../../race/results/stage-name.ts";
import { Button } from "../../ui/button.tsx";
import { Emoji } from "../../ui/emoji.tsx";
import { RacerName } from "../../ui/racer-name.tsx";
import { Panel } from "../../ui/site-page.tsx";
import styles from "./games.module.css";

/** A panel for each round of a tournament, or one for all of a room's games. */
export function Games({ match: { format, games, gameCount } }: { match: MatchPage }): JSX.Element {
  const groups = groupBy(games, ({ round, stage }) => {
    if (stage !== undefined) return stageName(stage);
    return format === "rounds" ? t("contests.round", { round: round + 1 }) : t("match.games");
  });
  return (
    <>
      {games.length < gameCount && (
        <p class="quiet">{t("match.latestGames", { shown: games.length, all: gameCount })}</p>
      )}
      {[...groups].map(([title, own]) => (
        <Panel key={title} title={title}>
          <ol class={styles.games}>
            {own.map((game, index) => (
              <Game key={index} game={game} />
            ))}
          </ol>
        </Panel>
      ))}
    </>
  );
}

function Game({ game: { number, game, mode, replay, isVoid, racers, racerCount } }: { game: MatchGame }): JSX.Element {
  const name = t("match.game", { number });
  return (
    <li>
      <div class="row spread">
        <h3>
          {name} {game && <small class="quiet">{t(`game.${game}`)}</small>}{" "}
          {isVoid && <small class="tag">{t("ladder.void")}</small>}
        </h3>
        {replay && <Button small icon={Play} label={t("match.replay")} href={`replay/${replay}`} />}
      </div>
      <table class="list compact" aria-label={name}>
        <thead>
          <tr>
            <th class="name">{t("statistic.racer")}</th>
            <th>{t("match.result")}</th>
            <th>{t("match.score")}</th>
          </tr>
        </thead>
        <tbody>
          {racers.map((racer) => (
            <tr key={racer.entrant} class={racer.isWinner && "highlight"}>
              <th scope="row" class="name">
                <span class={styles.racer}>
                  <RacerName entrant={racer} />
                  {racer.isWinner && <Emoji name="crown" label={t("match.winner")} />}
                </span>
              </th>
              <td>{resultText(mode, racer.run)}</td>
              <td>{racer.total}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {racerCount > racers.length && (
        <p class="quiet small">{t("match.moreRacers", { count: racerCount - racers.length })}</p>
      )}
    </li>
  );
}

function resultText(mode: ModeName, run: Run): string {
  const { outcome } = run;
  if (outcome === "absent" || outcome === "unopposed") return t(`contests.outcomes.${outcome}`);
  return figureIn(mode, { ...run, gaveUp: outcome === "gave-up" });
}
