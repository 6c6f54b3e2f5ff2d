import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, markLinked } from "../../platform/guest.ts";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { ConfirmButton, Dialog } from "../../ui/dialog.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { t } from "../../platform/language/index.ts";
import { Button, TextLink } from "../../ui/button.tsx";
import styles from "./device-linking.module.css";

interface DeviceLinkingProps {
  hasRecoveryKey: boolean;
  onChanged: () => void;
}

/** The ways to be the same player in another browser. */
export function DeviceLinking({ hasRecoveryKey, onChanged }: DeviceLinkingProps): JSX.Element {
  const { site } = usePublicSite();
  const [deviceCode, showDeviceCode] = useState<string>();
  const [recoveryKey, showRecoveryKey] = useState<string>();

  const makeCode = (): Promise<void> =>
    api()
      .call("POST me/device-code")
      .then(({ pass }) => showDeviceCode(pass))
      .then(markLinked, toastFailure);
  const makeKey = (): Promise<void> =>
    api()
      .call("POST me/recovery-key")
      .then(({ pass }) => showRecoveryKey(pass))
      .then(markLinked, toastFailure);

  return (
    <section class="panel stack">
      <h2>{t("pass.title")}</h2>
      <p class="quiet">{t("pass.text")}</p>
      <Button label={t("pass.addDevice")} onClick={makeCode} />
      {hasRecoveryKey ? (
        <ConfirmButton label={t("pass.replaceKey")} yes={t("pass.replaceYes")} onYes={makeKey}>
          <p>{t("pass.replaceText")}</p>
        </ConfirmButton>
      ) : (
        <Button label={t("pass.makeKey")} onClick={makeKey} />
      )}
      <TextLink label={t("pass.haveOne")} href="device" />

      {deviceCode && (
        <Dialog title={t("pass.addDevice")} onClose={() => showDeviceCode(undefined)}>
          <p>{t("pass.deviceText", { address: `${site}device` })}</p>
          <QrCode text={`${site}device/${deviceCode}`} label={t("pass.qr")} />
          <output class={`code big-figure text-center ${styles.pass}`} translate={false}>
            {deviceCode}
          </output>
        </Dialog>
      )}

      {recoveryKey && (
        <Dialog
          title={t("pass.key")}
          onClose={() => {
            showRecoveryKey(undefined);
            onChanged();
          }}
        >
          <p>{t("pass.keyText")}</p>
          <output class={`code big-figure text-center ${styles.pass}`} translate={false}>
            {recoveryKey}
          </output>
          <CopyButton text={recoveryKey} label={t("pass.copy")} />
        </Dialog>
      )}
    </section>
  );
}
