import type { Pair, Side, SideName } from "@tilerace/engine";
import { animalIn } from "@tilerace/protocol";
import { ImageOff } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { t } from "../../platform/language/index.ts";
import { nameOfSide } from "./name.ts";
import styles from "./sides.module.css";

export function SidePicture({ picture }: { picture: string }): JSX.Element {
  const animal = animalIn(picture);
  // An upload can be deleted while a deck or a draft still names it.
  const [missing, setMissing] = useState<string>();
  if (missing === picture) return <ImageOff role="img" aria-label={t("decks.noPicture")} />;
  return (
    <span class={styles.picture} role="img" aria-label={nameOfSide({ picture })}>
      {animal ? (
        <Avatar face={animal} />
      ) : (
        <img
          src={api().urlOf("GET pictures/:id", { id: picture })}
          alt=""
          loading="lazy"
          onError={() => setMissing(picture)}
        />
      )}
    </span>
  );
}

/** A side as a small tile in the page. A browser's translator would give the answer away. */
export function SideTile({ side, name }: { side: Side; name: SideName }): JSX.Element {
  return (
    <span class={`text-center medium ${styles.tile}`} data-side={name} translate={false}>
      {side.picture && <SidePicture picture={side.picture} />}
      {side.text && <bdi>{side.text}</bdi>}
    </span>
  );
}

export function PairTiles({ pair }: { pair: Pair }): JSX.Element {
  return (
    <span class={styles.pair}>
      <SideTile side={pair.a} name="a" />
      <span role="img" aria-label={t("decks.goesWith")}>
        =
      </span>
      <SideTile side={pair.b} name="b" />
    </span>
  );
}
