import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { TextField } from "../../ui/fields.tsx";
import { Problem } from "../../ui/notice.tsx";
import { toast } from "../../ui/toasts.tsx";
import { setSiteAddress, type PublicSite } from "../../ui/use-public-site.ts";

/** Asks for the computer's address on its network, if the page is at localhost and the server does not know it. */
export function SiteAddress({ isGuessed, typed }: PublicSite): JSX.Element | null {
  if (!isGuessed) return null;
  return (
    <>
      {!typed && <Problem>{t("classes.askAddress")}</Problem>}
      <TextField
        label={t("invite.address")}
        value={typed}
        placeholder="192.168.1.20"
        onChange={(text) => setSiteAddress(text) || toast(t("invite.badAddress"))}
      />
    </>
  );
}
