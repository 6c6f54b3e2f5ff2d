import type { RaceView } from "@tilerace/client";
import { ATTACKS, suffers, type Racer } from "@tilerace/engine";
import type { JSX } from "preact";
import { Emoji } from "../../controls/emoji.tsx";
import { usePolled } from "../../controls/use-time.ts";

/** The attacks that are on a board, and a warning of one that is about to land. */
export function Troubles({ view, racer }: { view: RaceView; racer: Racer }): JSX.Element {
  const landed = usePolled(() => ATTACKS.filter((item) => suffers(racer, item, view.now())).join());
  const coming = usePolled(() => racer.troubles.find((trouble) => trouble.landsAt > view.now())?.item ?? "");
  return (
    <>
      {ATTACKS.filter((item) => landed.includes(item)).map((item) => (
        <div key={item} class="trouble" data-trouble={item}>
          <Emoji name={item} />
        </div>
      ))}
      {coming && (
        <div class="trouble" data-trouble="coming">
          <Emoji name={coming} />
        </div>
      )}
    </>
  );
}
