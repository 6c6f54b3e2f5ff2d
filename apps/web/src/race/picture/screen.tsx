import type { RaceCard } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { useSize } from "../../ui/use-size.ts";
import { Audience } from "../audience.tsx";
import { stageWords } from "./words.ts";
import styles from "./screen.module.css";

/** A screen is at least this many ems across and down. */
const WIDE = { width: 64, height: 41 };
const UPRIGHT = { width: 25, height: 42 };
const MIN_FONT_SIZE = 8;

export interface ScreenProps {
  /** What is being shown: a live race, a replay, bots. */
  label: string;
  isLive?: boolean;
  title?: string;
  card?: RaceCard;
  viewers?: number;
  /** The two ends of its top bar. */
  start?: ComponentChildren;
  end?: ComponentChildren;
  footer?: ComponentChildren;
  /** It is part of a page that has a heading of its own. */
  isInset?: boolean;
  children: ComponentChildren;
}

/** The frame round a picture. It fills its parent, and sets the size of its type, so that it reads on a phone or a wall. */
export function Screen(props: ScreenProps): JSX.Element {
  const { label, isLive, title, card, viewers, start, end, footer, isInset, children } = props;
  const Title = isInset ? "b" : "h1";
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const isUpright = width < 1.1 * height;
  const ems = isUpright ? UPRIGHT : WIDE;
  const fontSize = Math.max(MIN_FONT_SIZE, Math.min(width / ems.width, height / ems.height));
  const stage = card?.stakes ? stageWords(card.stakes).join(" · ") : "";
  return (
    <div ref={frame} class={styles.screen} data-upright={isUpright} style={{ fontSize: `${fontSize}px` }}>
      <div class={styles.bar}>
        {start}
        <b class={styles.label} data-live={isLive}>
          {label}
        </b>
        <div class={styles.titles}>
          <Title class={title ? "ellipsis" : "visually-hidden"}>
            <bdi>{title || t("home.doors.watch.title")}</bdi>
          </Title>
          {stage && <p class="quiet ellipsis">{stage}</p>}
        </div>
        <Audience count={viewers} />
        {end}
      </div>
      {children}
      {footer && (
        <div class={styles.footer} data-part="tools">
          {footer}
        </div>
      )}
    </div>
  );
}

/** A page that is one screen, and whatever stands beside it. */
export function FullScreen({ children }: { children: ComponentChildren }): JSX.Element {
  return <main class={styles.full}>{children}</main>;
}
