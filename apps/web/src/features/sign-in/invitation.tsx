import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../platform/address.ts";
import { siteChanges } from "../../platform/admission.ts";
import { api, guest, loadMe } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Notice, Problem } from "../../ui/notice.tsx";
import { failureText, reasonOf, toast } from "../../ui/toasts.tsx";

/** A setup link or an invitation. It waits for a press, as a chat app or a mail filter may open a link by itself. */
export default function Invitation({ kind }: { kind?: string }): JSX.Element {
  const [error, setError] = useState<unknown>();
  const [isBusy, setBusy] = useState(false);
  const isSetup = kind === "setup";

  async function accept(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    try {
      // The audit log gets their name, if the site lets them give it yet.
      const me = await loadMe().catch(console.warn);
      // People go back to the message that invited them, as their way to the site.
      const hasRole = me && (isSetup ? me.isOperator : me.isMember);
      if (!hasRole) await api().call("POST invitation", { body: { secret: /\w*/.exec(location.hash.slice(1))![0] } });
      if (!isSetup) toast(t("signIn.invitation.accepted"));
      siteChanges.value++;
      navigate(isSetup ? "admin?tab=Site" : "./", "replaceState");
    } catch (failure) {
      setError(failure);
      setBusy(false);
    }
  }

  const texts = isSetup ? "setup" : "invitation";
  const isDead = isSetup && reasonOf(error) === "bad-invitation";
  return (
    <Notice
      emoji={isSetup ? "crown" : "party"}
      title={t(`signIn.${texts}.title`)}
      text={t(`signIn.${texts}.text`, { name: guest().name })}
    >
      {error !== undefined && <Problem>{isDead ? t("signIn.setup.dead") : failureText(error)}</Problem>}
      <Button primary label={t(`signIn.${texts}.accept`)} aria-busy={isBusy} onClick={accept} />
    </Notice>
  );
}
