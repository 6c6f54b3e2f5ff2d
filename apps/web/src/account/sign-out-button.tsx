import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { guest } from "../platform/guest.ts";
import { t } from "../platform/language/index.ts";
import { loadSiteInfo } from "../platform/site-info.ts";
import { backUpHistory, backupStatus, backupText } from "../practice/backup.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Problem } from "../ui/notice.tsx";
import { toastFailure } from "../ui/toasts.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { signOut } from "./leaving.ts";

/** Signs this browser out, erases what it holds, and goes on at `address`. A pupil is asked nothing. */
export function SignOutButton({ address, ...button }: Partial<ButtonProps> & { address: string }): JSX.Element {
  const [isBusy, setBusy] = useState(false);

  function leave(): void {
    if (isBusy) return;
    setBusy(true);
    signOut(address).catch((error: unknown) => {
      toastFailure(error);
      setBusy(false);
    });
  }

  const label = t("signIn.signOut");
  if (guest().isPupil) return <Button {...button} label={label} aria-busy={isBusy} onClick={leave} />;
  return (
    <ConfirmButton {...button} label={label} aria-busy={isBusy} yes={label} onYes={leave}>
      <p>{t("signIn.signOutText")}</p>
      <Warnings />
    </ConfirmButton>
  );
}

function Warnings(): JSX.Element {
  useLoaded(backUpHistory, []);
  const { value: site } = useLoaded(loadSiteInfo, []);
  const status = backupStatus.value;
  return (
    <>
      {site?.hasAccessCode && <p>{t("signIn.signOutAccess")}</p>}
      {status && status !== "saved" && <Problem>{backupText(status)}</Problem>}
    </>
  );
}
