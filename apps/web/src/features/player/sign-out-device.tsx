import type { Credential } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PersonalLinkDialog } from "../../account/pass-dialogs.tsx";
import { api, markLinked } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { toastFailure } from "../../ui/toasts.tsx";

interface SignOutDeviceProps {
  device: Credential;
  credentials: Credential[];
  titleOf: (credential: Credential) => string;
  onChanged: () => void;
}

/** Signs out another device. If it is lost, what it could expose goes too, and a new link takes the place of that. */
export function SignOutDevice({ device, credentials, titleOf, onChanged }: SignOutDeviceProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [newKey, showKey] = useState<string>();
  const exposed = credentials.filter(({ id }) => device.exposes?.includes(id));
  const ways = exposed.filter(({ kind }) => kind !== "token");
  const devices = exposed.length - ways.length;
  const keepsLink = credentials.some((each) => each.kind === "recovery" && !exposed.includes(each));
  const needsLink = exposed.length > 0 && !keepsLink;

  async function signOut(alone: boolean): Promise<void> {
    setAsking(false);
    // The link comes first, so that no failure can leave the player without a way in.
    const key = needsLink && !alone ? (await api().call("POST me/recovery-key")).pass : undefined;
    if (key) markLinked();
    showKey(key);
    await api().call("DELETE me/credentials/:id", { id: device.id, alone });
    if (!key) onChanged();
  }

  const title = `${t("signIn.signOut")}: ${titleOf(device)}`;
  const choose = (alone: boolean) => (): Promise<void> => signOut(alone).catch(toastFailure);
  return (
    <>
      <Button small label={t("signIn.signOut")} aria-label={title} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={title} onClose={() => setAsking(false)}>
          <p>{t("signIn.signOutOtherText")}</p>
          {exposed.length > 0 && (
            <>
              <p>{t("signIn.lost.text")}</p>
              <ul>
                {ways.map((way) => (
                  <li key={way.id}>
                    <b>{titleOf(way)}</b> <small class="quiet">{way.label}</small>
                  </li>
                ))}
                {devices > 0 && (
                  <li>
                    <b>{t("signIn.lost.devices", { count: devices })}</b>
                  </li>
                )}
              </ul>
              {needsLink && <p>{t("signIn.lost.newLink")}</p>}
            </>
          )}
          <Button danger label={t(exposed.length > 0 ? "signIn.lost.yes" : "signIn.signOut")} onClick={choose(false)} />
          {exposed.length > 0 && <Button label={t("signIn.lost.no")} onClick={choose(true)} />}
          <Button label={t("action.cancel")} onClick={() => setAsking(false)} />
        </Dialog>
      )}
      {newKey && (
        <PersonalLinkDialog
          pass={newKey}
          onClose={() => {
            showKey(undefined);
            onChanged();
          }}
        />
      )}
    </>
  );
}
