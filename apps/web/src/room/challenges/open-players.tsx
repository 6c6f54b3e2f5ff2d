import type { Game, Millis } from "@tilerace/engine";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, loadMe } from "../../platform/guest.ts";
import { ratingText } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { PlayerLink } from "../../race/results/links.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Panel, WhenLoaded } from "../../ui/site-page.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { useRefreshed } from "../../ui/use-loaded.ts";
import { ChallengeButton } from "./challenge-button.tsx";
import styles from "./player-list.module.css";

const REFRESH_INTERVAL: Millis = 5000;

/** Who is open to a challenge, and the player's own choice to be among them. */
export function OpenPlayers({ game, children }: { game: Game; children?: JSX.Element }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const loaded = useRefreshed(() => api().call("GET lobby"), REFRESH_INTERVAL, [changes]);

  async function choose(isOpen: boolean): Promise<void> {
    await loadMe()
      .then(() => api().call("PUT me/availability", { body: { isOpen } }))
      .catch(toastFailure);
    setChanges((count) => count + 1);
  }

  return (
    <Panel title={t("lobby.open")}>
      <WhenLoaded loaded={loaded}>
        {({ open, isOpen }) => (
          <>
            <p class="quiet">{t(open.length === 0 ? "lobby.nobody" : "lobby.onePress")}</p>
            <ul class={styles.players}>
              {open.map(({ player, ratings: { [game]: rating } }) => (
                <li key={player.id}>
                  <PlayerLink player={player} />
                  <small class="quiet grow">{rating && ratingText(rating)}</small>
                  <ChallengeButton rival={player} game={game} />
                </li>
              ))}
            </ul>
            <Switch label={t("lobby.showMe")} value={isOpen} onChange={choose} />
            <p class="quiet small">{t("lobby.showMeText")}</p>
          </>
        )}
      </WhenLoaded>
      {children}
    </Panel>
  );
}
