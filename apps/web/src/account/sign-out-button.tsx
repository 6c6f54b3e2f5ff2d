import type { JSX } from "preact";
import { syncJourney } from "../platform/guest-backup.ts";
import { eraseGuest, guest } from "../platform/guest.ts";
import { t } from "../platform/language/index.ts";
import { backUpHistory, backupStatus, backupText } from "../practice/backup.ts";
import type { ButtonProps } from "../ui/button.tsx";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Problem } from "../ui/notice.tsx";
import { toastFailure } from "../ui/toasts.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { revokeOwnToken } from "./own-token.ts";

/** Signs this browser out, erases what it holds, and goes on at `address` as a new guest. */
export function SignOutButton({ address, ...button }: Partial<ButtonProps> & { address: string }): JSX.Element {
  async function signOut(): Promise<void> {
    const { token } = guest();
    await backUpHistory();
    await syncJourney().catch(console.warn);
    await revokeOwnToken(token);
    await eraseGuest(token, "signed-out", address);
  }

  const label = t("signIn.signOut");
  return (
    <ConfirmButton {...button} label={label} yes={label} onYes={() => signOut().catch(toastFailure)}>
      <p>{t("signIn.signOutText")}</p>
      <UnsavedWarning />
    </ConfirmButton>
  );
}

function UnsavedWarning(): JSX.Element | null {
  useLoaded(backUpHistory, []);
  const status = backupStatus.value;
  return status && status !== "saved" ? <Problem>{backupText(status)}</Problem> : null;
}
