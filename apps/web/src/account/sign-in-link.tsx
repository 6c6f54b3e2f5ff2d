import type { JSX } from "preact";
import { SITE } from "../platform/address.ts";
import { guest } from "../platform/guest.ts";
import { t } from "../platform/language/index.ts";
import { Button } from "../ui/button.tsx";

/** The sign-in page, which then comes back to this one. */
export function signInLink(): string {
  return `signin?${new URLSearchParams({ next: location.href.slice(SITE.length) })}`;
}

/** For a page that may be missing what the player made in another browser. */
export function SignInHint({ text }: { text: string }): JSX.Element | null {
  if (guest().isPupil) return null;
  return (
    <div class="row spread">
      <p class="quiet">{text}</p>
      <Button small label={t("signIn.title")} href={signInLink()} />
    </div>
  );
}
