import { MAX_SESSION_NAME_LENGTH } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { Select } from "../../ui/fields.tsx";
import { dateText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { sessionText } from "../../practice/texts.ts";
import { session } from "../../practice/use-solves.ts";

/** Chooses the session that is shown, and that new solves go to. A session is no more than a name on its solves. */
export function SessionPicker({ names }: { names: string[] }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const options = [...new Set(["", ...names, session.value])].map((value) => ({ value, label: sessionText(value) }));

  function start(event: Event): void {
    event.preventDefault();
    session.value = draft!.normalize().trim();
    setDraft(undefined);
  }

  return (
    <>
      <Select
        label={t("practice.session")}
        value={session.value}
        options={options}
        onChange={(name) => (session.value = name)}
      />
      <button class="button small" onClick={() => setDraft(dateText(Date.now(), language.value))}>
        {t("practice.newSession")}
      </button>
      {draft !== undefined && (
        <Dialog title={t("practice.newSession")} onClose={() => setDraft(undefined)}>
          <form class="stack" onSubmit={start}>
            <p class="quiet">{t("practice.newSessionText")}</p>
            <input
              type="text"
              dir="auto"
              aria-label={t("practice.session")}
              required
              maxLength={MAX_SESSION_NAME_LENGTH}
              value={draft}
              onInput={(event) => setDraft(event.currentTarget.value)}
            />
            <button class="button primary">{t("practice.start")}</button>
          </form>
        </Dialog>
      )}
    </>
  );
}
