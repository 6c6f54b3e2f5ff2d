import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { Problem } from "../../ui/notice.tsx";
import { SiteAddressField } from "../../ui/site-address-field.tsx";
import type { PublicSite } from "../../ui/use-public-site.ts";

/** Asks for the computer's address on its network, if the page is at localhost and the server does not know it. */
export function SiteAddress({ isGuessed, typed }: PublicSite): JSX.Element | null {
  if (!isGuessed) return null;
  return (
    <>
      {!typed && <Problem>{t("classes.askAddress")}</Problem>}
      <SiteAddressField typed={typed} />
    </>
  );
}
