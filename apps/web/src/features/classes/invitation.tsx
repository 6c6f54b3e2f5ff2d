import type { JSX } from "preact";
import { navigate } from "../../platform/address.ts";
import { api, guest, loadMe } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { storedSignal, tabStorage } from "../../platform/storage.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useSubmit } from "./use-submit.tsx";

/** Kept while the teacher signs in. In the sign-in page's query, the secret could reach a proxy's log. */
const waiting = storedSignal<{ id: string; secret: string } | undefined>("class.invitation", undefined, tabStorage);

/** The secret of the invitation that this tab has opened, if any. */
export function invitationTo(id: string): string | undefined {
  return /^#(\w+)/.exec(location.hash)?.[1] ?? (waiting.value?.id === id ? waiting.value.secret : undefined);
}

/** It waits for a press, as a chat app or a mail filter may open a link by itself. */
export function Invitation({ id, secret }: { id: string; secret: string }): JSX.Element {
  const { submit, isBusy, problem } = useSubmit(async () => {
    // The other teachers then see her name.
    await loadMe();
    await api().call("POST classes/:id/teachers", { id, body: { key: secret } });
    waiting.value = undefined;
    navigate(`class/${id}`, "replaceState");
  });
  return (
    <Notice
      emoji="books"
      title={t("classes.invitation.title")}
      text={t("classes.invitation.text", { name: guest().name })}
    >
      {problem}
      <Button primary label={t("classes.invitation.accept")} aria-busy={isBusy} onClick={submit} />
      <Button
        label={t("classes.invitation.signIn")}
        href={`signin?next=class/${id}`}
        onClick={() => (waiting.value = { id, secret })}
      />
    </Notice>
  );
}
