import { MAX_SESSION_NAME_LENGTH } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { Select } from "../../ui/fields.tsx";
import { dateText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { sessionText } from "../../practice/texts.ts";
import { session } from "../../practice/use-solves.ts";
import { Button } from "../../ui/button.tsx";
import { Form, TextInput } from "../../ui/form.tsx";

/** Chooses the session that is shown, and that new solves go to. A session is no more than a name on its solves. */
export function SessionPicker({ names }: { names: string[] }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const options = [...new Set(["", ...names, session.value])].map((value) => ({ value, label: sessionText(value) }));

  function start(): void {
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
      <Button small label={t("practice.newSession")} onClick={() => setDraft(dateText(Date.now(), language.value))} />
      {draft !== undefined && (
        <Dialog title={t("practice.newSession")} onClose={() => setDraft(undefined)}>
          <Form onSubmit={start}>
            <p class="quiet">{t("practice.newSessionText")}</p>
            <TextInput
              aria-label={t("practice.session")}
              required
              maxLength={MAX_SESSION_NAME_LENGTH}
              value={draft}
              onText={setDraft}
            />
            <Button primary label={t("practice.start")} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
