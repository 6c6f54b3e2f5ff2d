import { GAMES, type Game } from "@tilerace/engine";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, loadMe } from "../../platform/guest.ts";
import { inbox } from "../../platform/inbox.ts";
import { t } from "../../platform/language/index.ts";
import { PlayerLink } from "../../race/results/links.tsx";
import { describeChallenge, sentenceNameOf } from "../../room/challenges/actions.ts";
import { BlockButton } from "../../room/challenges/block-button.tsx";
import { ChallengeButton } from "../../room/challenges/challenge-button.tsx";
import { OpenPlayers } from "../../room/challenges/open-players.tsx";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Panel, SitePage, WhenLoaded } from "../../ui/site-page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import styles from "../../room/challenges/player-list.module.css";

/** Everyone whom the player can challenge, and the challenges that await an answer. */
export default function Rivals(): JSX.Element {
  const [game, setGame] = useState<Game>(GAMES[0]);
  return (
    <SitePage title={t("lobby.title")}>
      <Choice
        label={t("settings.game")}
        value={game}
        options={GAMES.map((value) => ({ value, label: t(`game.${value}`) }))}
        onChange={setGame}
      />
      <div class="two-columns">
        <div class="stack">
          <OpenPlayers game={game}>
            <Button label={t("challenge.byLink")} href={`challenge?game=${game}`} />
          </OpenPlayers>
          <Pending />
        </div>
        <PastRivals game={game} />
      </div>
    </SitePage>
  );
}

function Pending(): JSX.Element | null {
  const { incoming, outgoing } = inbox.value;
  const pending = [
    ...incoming.map((each) => ({ ...each, text: t("challenge.from", { name: sentenceNameOf(each.challenger) }) })),
    ...outgoing.map((each) => ({
      ...each,
      text: each.rival ? t("challenge.waitingFor", { name: sentenceNameOf(each.rival) }) : t("challenge.linkReady"),
    })),
  ].filter(({ status }) => status === "pending");
  if (pending.length === 0) return null;
  return (
    <Panel title={t("lobby.pending")}>
      <ul class={styles.players}>
        {pending.map((challenge) => (
          <li key={challenge.id}>
            <p>
              <a href={`challenge/${challenge.id}`}>{challenge.text}</a>
              <br />
              <small class="quiet">{describeChallenge(challenge)}</small>
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function PastRivals({ game }: { game: Game }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const loaded = useLoaded(async () => {
    const { id } = await loadMe();
    const [{ rivals }, blocked] = await Promise.all([
      api().call("GET players/:id", { id }),
      api().call("GET me/blocks"),
    ]);
    return { rivals: rivals.filter(({ rival }) => blocked.every((each) => each.id !== rival.id)), blocked };
  }, [changes]);

  return (
    <WhenLoaded loaded={loaded}>
      {({ rivals, blocked }) => (
        <div class="stack">
          <Panel title={t("lobby.pastRivals")}>
            {rivals.length === 0 && <p class="quiet">{t("lobby.noRivals")}</p>}
            <ul class={styles.players}>
              {rivals.map(({ rival, wins, losses }) => (
                <li key={rival.id}>
                  <PlayerLink player={rival} />
                  <small class="quiet grow">{t("lobby.score", { wins, losses })}</small>
                  <ChallengeButton rival={rival} game={game} />
                </li>
              ))}
            </ul>
            <Button emoji="bolt" label={t("home.doors.quick.title")} href={`quick/${game}`} />
          </Panel>
          {blocked.length > 0 && (
            <Panel title={t("block.list")}>
              <ul class={styles.players}>
                {blocked.map((player) => (
                  <li key={player.id} class="spread">
                    <PlayerLink player={player} />
                    <BlockButton player={player} isBlocked onChanged={() => setChanges(changes + 1)} />
                  </li>
                ))}
              </ul>
            </Panel>
          )}
        </div>
      )}
    </WhenLoaded>
  );
}
