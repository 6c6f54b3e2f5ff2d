import type { JSX } from "preact";
import { t } from "../platform/language/index.ts";
import { Dialog } from "../ui/dialog.tsx";
import { LinkField } from "../ui/link-field.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { usePublicSite } from "../ui/use-public-site.ts";
import styles from "./pass-dialogs.module.css";

interface PassProps {
  pass: string;
  onClose: () => void;
}

export function DeviceCodeDialog({ pass, onClose }: PassProps): JSX.Element {
  const { site } = usePublicSite();
  return (
    <Dialog title={t("pass.addDevice")} onClose={onClose}>
      <p>{t("pass.deviceText", { address: `${site}signin` })}</p>
      <QrCode text={`${site}device/${pass}`} label={t("pass.qr")} />
      <output class={`code big-figure text-center ${styles.pass}`} translate={false}>
        {pass}
      </output>
    </Dialog>
  );
}

/** The key comes after the `#`, which a browser sends to no server or proxy. */
export function PersonalLinkDialog({ pass, onClose }: PassProps): JSX.Element {
  const { site } = usePublicSite();
  const link = `${site}signin#${pass}`;
  return (
    <Dialog title={t("pass.link")} onClose={onClose}>
      <p>{t("pass.linkText")}</p>
      <LinkField label={t("pass.link")} text={link} />
      <QrCode text={link} label={t("pass.linkQr")} />
      <p class="quiet small">{t("pass.keyText")}</p>
      <output class={`code text-center ${styles.pass}`} translate={false}>
        {pass}
      </output>
    </Dialog>
  );
}
