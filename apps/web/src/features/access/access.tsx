import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { Emoji } from "../../ui/emoji.tsx";
import { Problem } from "../../ui/notice.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { t } from "../../platform/language/index.ts";
import styles from "../../ui/notice.module.css";

/** The door of a private server. Once it opens, the link that was followed loads again. */
export default function Access(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<unknown>();

  function enter(event: Event): void {
    event.preventDefault();
    api()
      .call("POST access", { body: { code: input.current!.value } })
      .then(() => location.reload(), setProblem);
  }

  return (
    <main class={styles.notice}>
      <form class="panel stack" onSubmit={enter}>
        <Emoji name="lock" />
        <h1>{t("access.title")}</h1>
        <p>{t("access.text")}</p>
        <input
          ref={input}
          type="text"
          required
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          aria-label={t("access.code")}
          placeholder={t("access.code")}
        />
        {problem !== undefined && <Problem>{failureText(problem)}</Problem>}
        <button class="button primary">{t("pass.continue")}</button>
      </form>
    </main>
  );
}
