import { ApiError } from "@tilerace/client";
import { groupPass, parsePass } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { go } from "../../browser/address.ts";
import { api, takeName } from "../../browser/guest.ts";
import { Notice } from "../../controls/notice.tsx";
import { failureText, toast } from "../../controls/toasts.tsx";
import { t } from "../../language/index.ts";
import type { ScreenProps } from "../../routes.ts";

/** Takes a device code or a recovery key. A link fills the code in, but never uses it without a press. */
export function Device({ parts: [linked = ""] }: ScreenProps): JSX.Element {
  const [typed, setTyped] = useState(groupPass(parsePass("device", linked) ?? ""));
  const [problem, setProblem] = useState<unknown>();
  const isWarned = problem instanceof ApiError && problem.reason === "would-lose-history";

  async function become(): Promise<void> {
    const key = parsePass("recovery", typed);
    const { name } = await (key ? api().recover(key, isWarned) : api().linkDevice(typed, isWarned));
    if (name) takeName(name);
    toast(t("pass.welcome", { name }));
    go("me", "replaceState");
  }

  return (
    <Notice emoji="lock" title={t("pass.enterTitle")} text={t("pass.enterText")}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          become().catch(setProblem);
        }}
      >
        <input
          type="text"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-label={t("pass.field")}
          placeholder={t("pass.field")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {problem !== undefined && (
          <p role="alert" class="problem">
            {failureText(problem)}
          </p>
        )}
        <button class={isWarned ? "button danger" : "button primary"}>
          {t(isWarned ? "pass.anyway" : "pass.continue")}
        </button>
      </form>
    </Notice>
  );
}
