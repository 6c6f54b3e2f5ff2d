import type { JSX } from "preact";
import { t } from "../platform/language/index.ts";
import { TextField } from "./fields.tsx";
import { toast } from "./toasts.tsx";
import { setSiteAddress } from "./use-public-site.ts";

/** For this computer's address on its network, which links need when the page is at localhost. */
export function SiteAddressField({ typed }: { typed: string }): JSX.Element {
  return (
    <TextField
      label={t("invite.address")}
      value={typed}
      placeholder="192.168.1.20"
      onChange={(text) => setSiteAddress(text) || toast(t("invite.badAddress"))}
    />
  );
}
