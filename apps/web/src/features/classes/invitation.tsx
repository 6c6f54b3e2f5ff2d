import type { JSX } from "preact";
import { signInLink } from "../../account/sign-in-link.tsx";
import { navigate } from "../../platform/address.ts";
import { api, guest, loadMe } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useSubmit } from "./use-submit.tsx";

/** It waits for a press, as a chat app or a mail filter may open a link by itself. */
export function Invitation({ id, secret }: { id: string; secret: string }): JSX.Element {
  const { submit, isBusy, problem } = useSubmit(async () => {
    // The other teachers then see her name.
    await loadMe();
    await api().call("POST classes/:id/teachers", { id, body: { key: secret } });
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
      <Button label={t("classes.invitation.signIn")} href={signInLink()} />
    </Notice>
  );
}
