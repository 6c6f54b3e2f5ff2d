import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, markLinked } from "../../platform/guest.ts";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { t } from "../../platform/language/index.ts";
import styles from "./device-linking.module.css";

/** The ways to be the same player in another browser. */
export function DeviceLinking({
  hasRecoveryKey,
  onChanged,
}: {
  hasRecoveryKey: boolean;
  onChanged: () => void;
}): JSX.Element {
  const { site } = usePublicSite();
  const [deviceCode, showDeviceCode] = useState<string>();
  const [recoveryKey, showRecoveryKey] = useState<string>();
  const [isReplacing, setReplacing] = useState(false);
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
      <button class="button" onClick={makeCode}>
        {t("pass.addDevice")}
      </button>
      <button class="button" onClick={hasRecoveryKey ? () => setReplacing(true) : makeKey}>
        {t(hasRecoveryKey ? "pass.replaceKey" : "pass.makeKey")}
      </button>
      <a class="text-link" href="device">
        {t("pass.haveOne")}
      </a>

      {deviceCode && (
        <Dialog title={t("pass.addDevice")} onClose={() => showDeviceCode(undefined)}>
          <p>{t("pass.deviceText", { address: `${site}device` })}</p>
          <QrCode text={`${site}device/${deviceCode}`} label={t("pass.qr")} />
          <output class={`code big-figure ${styles.pass}`} translate={false}>
            {deviceCode}
          </output>
        </Dialog>
      )}
      {isReplacing && (
        <Confirm
          title={t("pass.replaceKey")}
          yes={t("pass.replaceYes")}
          onYes={makeKey}
          onClose={() => setReplacing(false)}
        >
          <p>{t("pass.replaceText")}</p>
        </Confirm>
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
          <output class={`code big-figure ${styles.pass}`} translate={false}>
            {recoveryKey}
          </output>
          <CopyButton text={recoveryKey} label={t("pass.copy")} />
        </Dialog>
      )}
    </section>
  );
}
