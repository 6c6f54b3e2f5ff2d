import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { afterProvider } from "../../account/after-provider.ts";
import { SITE } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { finishWith, useSignIn } from "./use-sign-in.tsx";

/** Where the OpenID Connect provider sends the browser back to. */
export default function Callback(): JSX.Element {
  const [next] = useState(afterProvider.peek() ?? "me");
  const { start, isBusy, feedback } = useSignIn(next);
  const again = `signin?${new URLSearchParams({ next })}`;

  useEffect(() => {
    afterProvider.value = undefined;
    const query = location.search.slice(1);
    // The code works once, so a reload or Back leads to a new sign-in.
    history.replaceState(null, "", SITE + again);
    void start(async () => finishWith((await api().call("POST sign-in/callback", { body: { query } })).ticket));
  }, []);

  return (
    <Notice emoji="lock" title={t("signIn.title")}>
      {feedback}
      {isBusy ? (
        <p role="status">{t("signIn.signingIn")}</p>
      ) : (
        <Button primary label={t("action.retry")} href={again} />
      )}
    </Notice>
  );
}
