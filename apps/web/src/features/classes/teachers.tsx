import type { ClassView } from "@tilerace/protocol";
import { UserPlus } from "lucide-preact";
import type { JSX } from "preact";
import { navigate } from "../../platform/address.ts";
import { api, guest, storePlayer } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton, Dialog } from "../../ui/dialog.tsx";
import { LinkField } from "../../ui/link-field.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { Panel } from "../../ui/site-page.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { useState } from "preact/hooks";
import { RenameButton } from "./rename-button.tsx";
import { SiteAddress } from "./site-address.tsx";
import styles from "./rows.module.css";

export function Teachers({
  view: { id, teachers },
  onChanged,
}: {
  view: ClassView;
  onChanged: () => void;
}): JSX.Element {
  const [key, showKey] = useState<string>();
  const publicSite = usePublicSite();
  const link = `${publicSite.site}class/${id}#${key}`;

  const invite = (): Promise<void> =>
    api()
      .call("POST classes/:id/invitation", { id })
      .then((invitation) => showKey(invitation.key), toastFailure);
  const remove = (player: string, isMe?: boolean): Promise<void> =>
    api()
      .call("DELETE classes/:id/teachers/:player", { id, player })
      .then(() => (isMe ? navigate("classes", "replaceState") : onChanged()), toastFailure);
  const rename = (name: string): Promise<void> =>
    api().call("PUT me", { body: { name } }).then(storePlayer).then(onChanged);

  return (
    <Panel title={t("classes.teachers.title")}>
      <ul class={styles.rows} aria-label={t("classes.teachers.title")}>
        {teachers.map(({ id: player, name, isMe }) => {
          const shown = isMe ? t("classes.teachers.me", { name: guest().name }) : name || t("classes.teachers.unnamed");
          const texts = isMe ? "leave" : "remove";
          return (
            <li key={player}>
              <div>
                <bdi>{shown}</bdi>
                {teachers.length > 1 && (
                  <ConfirmButton
                    small
                    label={t(`classes.teachers.${texts}.label`)}
                    title={t(`classes.teachers.${texts}.title`, { name: shown })}
                    yes={t(`classes.teachers.${texts}.label`)}
                    onYes={() => remove(player, isMe)}
                  >
                    <p>{t(`classes.teachers.${texts}.text`)}</p>
                  </ConfirmButton>
                )}
              </div>
            </li>
          );
        })}
      </ul>
      <div class={`row wrap ${styles.actions}`}>
        <Button icon={UserPlus} label={t("classes.teachers.add")} onClick={invite} />
        <RenameButton
          title={t("classes.teachers.rename")}
          label={t("room.yourName")}
          name={guest().name}
          rename={rename}
        />
      </div>
      {key && (
        <Dialog
          title={t("classes.teachers.add")}
          onClose={() => {
            showKey(undefined);
            onChanged();
          }}
        >
          <p>{t("classes.teachers.addText")}</p>
          <SiteAddress {...publicSite} />
          <LinkField label={t("invite.link")} text={link} />
          <QrCode text={link} label={t("invite.qr")} />
        </Dialog>
      )}
    </Panel>
  );
}
