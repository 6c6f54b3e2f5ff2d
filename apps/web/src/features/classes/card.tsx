import type { Pupil } from "@tilerace/protocol";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import styles from "./card.module.css";

/** In small Latin letters. A longer name is set smaller, so that every card has the same size. */
const NAME_LENGTHS = { short: 26, medium: 66 };
const WIDE_CHARACTER = /[^\0-\u08FF\u1E00-\u1FFF]/gu;

function lengthOf(name: string): string {
  const count = (characters: RegExp): number => name.match(characters)?.length ?? 0;
  const width = name.length + count(WIDE_CHARACTER) + count(/\p{Lu}/gu) / 2;
  return Object.entries(NAME_LENGTHS).find(([, most]) => width <= most)?.[0] ?? "long";
}

interface CardProps {
  pupil: Pupil;
  className: string;
  /** It replaces the root of the pupil's `link`, which is useless if the teacher's page is at localhost. */
  site: string;
}

export function Card({ pupil: { name, code, link }, className, site }: CardProps): JSX.Element {
  return (
    <article class={styles.card} aria-label={name}>
      <p class={styles.name} data-length={lengthOf(name)} dir="auto" translate={false}>
        {name}
      </p>
      <QrCode text={`${site}card${new URL(link).hash}`} label={t("classes.cards.qr")} />
      <div class={styles.details}>
        <p class={`ellipsis ${styles.className}`} dir="auto" translate={false}>
          {className}
        </p>
        <p>
          <small>{t("classes.cards.goTo")}</small>
          <b class="code" translate={false}>{`${site}card`}</b>
        </p>
        <p>
          <small>{t("classes.cards.type")}</small>
          <code translate={false}>{code}</code>
        </p>
      </div>
    </article>
  );
}
