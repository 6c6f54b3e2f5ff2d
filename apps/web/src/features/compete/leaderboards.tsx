import { PUZZLES, type Size } from "@tilerace/engine";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SizeFields } from "../../games/size-fields.tsx";
import { api } from "../../platform/guest.ts";
import { SitePage, WhenLoaded } from "../../ui/site-page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { sizeText } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { gameNamed, GameTabs } from "./game-tabs.tsx";
import { Ladder } from "./ladder.tsx";
import { TimeTable } from "./rank-table.tsx";
import { Fold } from "../../ui/fields.tsx";

export default function Leaderboards({ name }: { name?: string }): JSX.Element {
  const game = gameNamed(name);
  const [size, setSize] = useState<Size>();
  const loaded = useLoaded(
    () => api().call("GET leaderboards/:game", { game, size: size && `${size.width}x${size.height}` }),
    [size],
  );
  return (
    <SitePage title={t("leaders.title")}>
      <GameTabs page="leaderboards" game={game} />
      <WhenLoaded loaded={loaded}>
        {(boards) => (
          <div class="two-columns">
            <Ladder game={game} allTime={boards.ratings} />
            <section class="panel stack">
              <h2>
                {t("leaders.times")} · {sizeText(boards.size)}
              </h2>
              <TimeTable rows={boards.times} empty={t("leaders.noTimes")} />
              <Fold title={t("board.size")}>
                <SizeFields value={size ?? boards.size} limits={PUZZLES[game].sizes.race} onChange={setSize} />
              </Fold>
            </section>
          </div>
        )}
      </WhenLoaded>
      <p class="quiet">{t("leaders.fairness")}</p>
    </SitePage>
  );
}
