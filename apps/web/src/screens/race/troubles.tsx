import type { RaceView } from "@tilerace/client";
import type { Racer, Trouble } from "@tilerace/engine";
import type { JSX } from "preact";
import { Emoji } from "../../controls/emoji.tsx";
import { usePolled } from "../../controls/use-time.ts";
import { t } from "../../language/index.ts";
import { nameOf } from "./racer-name.tsx";

/** The attacks on a board, from their warning until they wear off, each with who sent it. */
export function Troubles({ view, racer }: { view: RaceView; racer: Racer }): JSX.Element {
  const stageOf = ({ item, landsAt, endsAt }: Trouble): string =>
    view.now() < landsAt ? "coming" : view.now() < endsAt ? item : "";
  const stages = usePolled(() => racer.troubles.map(stageOf).join()).split(",");
  return (
    <>
      {racer.troubles.map(
        ({ item, from, landsAt }, index) =>
          stages[index] && (
            <div key={`${from} ${landsAt} ${stages[index]}`} class="trouble" data-trouble={stages[index]}>
              <Emoji name={item} />
              <b class="tag">
                {t("race.sentBy", { item: t(`item.${item}`), name: nameOf(view.card.entrants[from]!) })}
              </b>
            </div>
          ),
      )}
    </>
  );
}
