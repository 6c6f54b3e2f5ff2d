import type { Site } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { signInLink } from "../../account/sign-in-link.tsx";
import { isSignInNeeded } from "../../platform/admission.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

const close = (): unknown => (isSignInNeeded.value = false);

/** Opens over any screen when the server has refused something that is kept for members. */
export function SignInNeededDialog({ site }: { site: Site }): JSX.Element | null {
  // Where the whole site is for members, the sign-in page has taken the screen's place already.
  const isNeedless = site.requireSignIn.includes("site");
  useEffect(() => {
    if (isNeedless) close();
  }, []);
  if (isNeedless) return null;
  return (
    <Dialog title={t("signIn.title")} onClose={close}>
      <p>{t("refusal.sign-in-needed")}</p>
      <p class="quiet">{t(site.provider ? "signIn.orInvitation" : "signIn.byInvitation")}</p>
      <Button primary label={t("signIn.title")} href={signInLink()} onClick={close} />
    </Dialog>
  );
}
