import type { ComponentChildren, JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { embedCode, LinkField } from "../../ui/link-field.tsx";
import { usePublicSite } from "../../ui/use-public-site.ts";

/** Each path is relative to the site. */
interface ShareDialogProps {
  page: string;
  moment?: string;
  embed: string;
  onClose: () => void;
  children?: ComponentChildren;
}

export function ShareDialog({ page, moment, embed, onClose, children }: ShareDialogProps): JSX.Element {
  const { site } = usePublicSite();
  return (
    <Dialog title={t("broadcast.links")} onClose={onClose}>
      <LinkField label={t("broadcast.link")} text={site + page} />
      {moment && <LinkField label={t("broadcast.momentLink")} text={site + moment} />}
      <LinkField label={t("broadcast.embed")} text={embedCode(site + embed)} />
      {children}
    </Dialog>
  );
}
