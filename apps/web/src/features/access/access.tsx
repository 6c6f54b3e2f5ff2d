import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isAccessForCard } from "../../account/card-access.ts";
import { address } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { Emoji } from "../../ui/emoji.tsx";
import { Problem } from "../../ui/notice.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { CodeInput, Form } from "../../ui/form.tsx";
import styles from "../../ui/notice.module.css";

/** Asks for a private server's access code, and then reloads the page that was requested. */
export default function Access(): JSX.Element {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState<unknown>();

  function enter(): void {
    isAccessForCard.value = address.value.path === "card";
    api()
      .call("POST access", { body: { code } })
      .then(() => location.reload(), setProblem);
  }

  return (
    <main class={`center ${styles.notice}`}>
      <Form class="panel stack" onSubmit={enter}>
        <Emoji name="lock" />
        <h1>{t("access.title")}</h1>
        <p>{t("access.text")}</p>
        <CodeInput required autocapitalize="none" label={t("access.code")} value={code} onText={setCode} />
        {problem !== undefined && <Problem>{failureText(problem)}</Problem>}
        <Button primary label={t("pass.continue")} />
      </Form>
    </main>
  );
}
