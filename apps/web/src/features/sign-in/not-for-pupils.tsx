import type { JSX } from "preact";
import { SignOutButton } from "../../account/sign-out-button.tsx";
import { guest } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";

/** Whoever has tried a card, such as a teacher, gets to the page that they asked for by signing out. */
export default function NotForPupils(): JSX.Element {
  return (
    <Notice emoji="lock" title={t("signIn.card.notForPupils")} text={t("signIn.already", { name: guest().name })}>
      <Button primary label={t("signIn.card.myClass")} href="my-class" />
      <p class="quiet">{t("signIn.card.forTeachers")}</p>
      <SignOutButton address={location.href} />
    </Notice>
  );
}
