import type { Credential, Me, Site } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DeviceCodeDialog } from "../../account/pass-dialogs.tsx";
import { SignInHint } from "../../account/sign-in-link.tsx";
import { SignOutButton } from "../../account/sign-out-button.tsx";
import { WaysToKeep } from "../../account/ways-to-keep.tsx";
import { SITE } from "../../platform/address.ts";
import { api, markLinked } from "../../platform/guest.ts";
import { dateText } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { Panel } from "../../ui/site-page.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { SignOutDevice } from "./sign-out-device.tsx";
import styles from "./signing-in.module.css";

interface SigningInProps {
  me: Me;
  site: Site;
  credentials: Credential[];
  onChanged: () => void;
}

/** The player's ways to sign in, and the devices on which they are signed in. */
export function SigningIn({ me, site, credentials, onChanged }: SigningInProps): JSX.Element {
  const [deviceCode, showDeviceCode] = useState<string>();
  const makeCode = (): Promise<void> =>
    api()
      .call("POST me/device-code")
      .then(({ pass }) => showDeviceCode(pass))
      .then(markLinked, toastFailure);
  const listOf = (areDevices: boolean): JSX.Element => (
    <ul class={styles.credentials}>
      {credentials
        .filter(({ kind }) => (kind === "token") === areDevices)
        .toSorted((a, b) => Number(b.isCurrent) - Number(a.isCurrent))
        .map((credential) => (
          <Row
            key={credential.id}
            credential={credential}
            credentials={credentials}
            site={site}
            onRemoved={onChanged}
          />
        ))}
    </ul>
  );

  return (
    <>
      <Panel title={t(me.isKept ? "signIn.ways" : "signIn.keep")}>
        {me.isKept ? listOf(false) : <p class="quiet">{t("signIn.keepText")}</p>}
        <WaysToKeep site={site} credentials={credentials} onAdded={onChanged} />
        {!me.isKept && <SignInHint text={t("signIn.playedBefore")} />}
      </Panel>
      <Panel title={t("signIn.devices")}>
        {listOf(true)}
        <Button label={t("pass.addDevice")} onClick={makeCode} />
        {deviceCode && (
          <DeviceCodeDialog
            pass={deviceCode}
            onClose={() => {
              showDeviceCode(undefined);
              onChanged();
            }}
          />
        )}
      </Panel>
    </>
  );
}

function Row({
  credential,
  credentials,
  site,
  onRemoved,
}: {
  credential: Credential;
  credentials: Credential[];
  site: Site;
  onRemoved: () => void;
}): JSX.Element {
  const { id, kind, label, createdAt, usedAt, isCurrent, isShared, isRemovable } = credential;
  const isDevice = kind === "token";
  const titleOf = (each: Credential): string =>
    ({
      token: each.label ?? t("signIn.unknownDevice"),
      device: "",
      recovery: t("pass.link"),
      passkey: t("signIn.passkey"),
      provider: site.provider ?? t("signIn.account"),
      card: t("signIn.card.name"),
    })[each.kind];
  const title = titleOf(credential);
  const at = usedAt ?? createdAt;
  const facts = [
    !isDevice && label,
    isCurrent
      ? t("signIn.thisDevice")
      : at && t(usedAt ? "signIn.usedAt" : "signIn.addedAt", { date: dateText(at, language.value) }),
    isShared && t("signIn.sharedDevice"),
  ];
  const action = t("signIn.remove");
  const remove = (): Promise<void> => api().call("DELETE me/credentials/:id", { id }).then(onRemoved, toastFailure);

  return (
    <li class="row">
      <div class="grow">
        <bdi>{title}</bdi>
        <small class="quiet">{facts.filter(Boolean).join(" · ")}</small>
      </div>
      {isRemovable && isCurrent && <SignOutButton small address={SITE} />}
      {isRemovable && !isCurrent && isDevice && (
        <SignOutDevice device={credential} credentials={credentials} titleOf={titleOf} onChanged={onRemoved} />
      )}
      {isRemovable && !isDevice && (
        <ConfirmButton
          small
          label={action}
          aria-label={`${action}: ${title}`}
          title={`${action}: ${title}`}
          yes={action}
          onYes={remove}
        >
          <p>{t("signIn.removeText")}</p>
        </ConfirmButton>
      )}
    </li>
  );
}
