import type { LiveRace } from "@tilerace/client";
import { standingsOf } from "@tilerace/engine";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { uiOf } from "../../games/games.ts";
import { t } from "../../platform/language/index.ts";
import { figureOf } from "../../race/figure.ts";
import { Button } from "../../ui/button.tsx";
import { SitePage } from "../../ui/site-page.tsx";
import { announce, clearToasts } from "../../ui/toasts.tsx";
import styles from "../ready-button.module.css";

/** How one board of homework went. There is nobody to compare with. */
export function BoardResults({ view, onBack }: { view: LiveRace; onBack?: () => void }): JSX.Element {
  const { race, card, seat } = view;
  const { Mistakes } = uiOf(race.setup.game);
  const own = standingsOf(race)[0]!;
  const verdict = `${t(own.time === undefined ? "results.unfinished" : "results.cleared")} · ${figureOf(race, own)}`;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current!.focus({ preventScroll: true });
    clearToasts();
    announce(verdict);
  }, []);

  return (
    <SitePage title={t("kind.homework")}>
      <section class="panel stack" data-part="results">
        <h2 class="quiet" ref={heading} tabIndex={-1}>
          {t("results.title")}
        </h2>
        <p class="big-figure">{verdict}</p>
        {Mistakes && <Mistakes card={card} race={race} seat={seat} />}
      </section>
      {onBack && (
        <div class={styles.readyBar}>
          <Button primary large label={t("homework.goOn")} onClick={onBack} />
        </div>
      )}
    </SitePage>
  );
}
