import type { ComponentChildren, JSX } from "preact";
import { t } from "../platform/language/index.ts";
import { Emoji } from "./emoji.tsx";
import { useTitle } from "./use-title.ts";
import { Button } from "./button.tsx";
import styles from "./notice.module.css";

interface NoticeProps {
  emoji?: string;
  title: string;
  text?: string;
  retry?: () => void;
  /** Buttons for what to do next. A link home is always added. */
  children?: ComponentChildren;
}

/** A whole page that says what happened, and what can be done about it. */
export function Notice({ emoji = "think", title, text, retry, children }: NoticeProps): JSX.Element {
  useTitle(title);
  return (
    <main class={`center ${styles.notice}`}>
      <div class="panel stack">
        <Emoji name={emoji} />
        <h1>{title}</h1>
        {text && <p>{text}</p>}
        {retry && <Button primary label={t("action.retry")} onClick={retry} />}
        {children}
        <Button label={t("action.home")} href="./" />
      </div>
    </main>
  );
}

/** Why something that the player tried did not work. A screen reader says it as it appears. */
export function Problem({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p role="alert" class="problem">
      {children}
    </p>
  );
}

/** A full-page loading message. It fades in after a moment, so that a quick load does not flicker. */
export function Loading(): JSX.Element {
  return (
    <main class={`quiet center ${styles.notice} ${styles.loading}`}>
      <p role="status">{t("action.loading")}</p>
    </main>
  );
}
