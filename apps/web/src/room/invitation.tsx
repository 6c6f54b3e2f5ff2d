import { Presentation, QrCode as QrCodeIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { CopyButton } from "../ui/copy-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { SiteAddressField } from "../ui/site-address-field.tsx";
import { t } from "../platform/language/index.ts";
import { usePublicSite } from "../ui/use-public-site.ts";
import type { Room } from "./use-room.ts";
import { Button, TextLink } from "../ui/button.tsx";
import { BroadcastButton } from "./hosting/broadcast-button.tsx";
import { RoomCode } from "./room-code.tsx";
import styles from "./invitation.module.css";

/** One line of a phone's lobby, which opens the whole invitation. */
export function InvitationStrip({ room }: { room: Room }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const link = `${usePublicSite().site}r/${room.code}`;
  return (
    <section class={`row ${styles.strip}`}>
      <Button grow icon={QrCodeIcon} label={t("invite.title")} onClick={() => setOpen(true)} />
      <CopyButton text={link} label={t("invite.copy")} />
      {isOpen && (
        <Dialog title={t("invite.title")} onClose={() => setOpen(false)}>
          <RoomOptions room={room} />
        </Dialog>
      )}
    </section>
  );
}

export function Invitation({ room }: { room: Room }): JSX.Element {
  return (
    <section class={`panel stack ${styles.invitation}`}>
      <h2>{t("invite.title")}</h2>
      <RoomOptions room={room} />
    </section>
  );
}

function RoomOptions({ room }: { room: Room }): JSX.Element {
  return (
    <JoinOptions code={room.code} isLocked={room.settings.locked}>
      <RoomBroadcastButton room={room} />
    </JoinOptions>
  );
}

export function RoomBroadcastButton({
  room: { code, settings, isHost, me, maker, request },
}: {
  room: Room;
}): JSX.Element {
  return (
    <BroadcastButton
      code={code}
      prefix="r"
      isOwner={me?.id === maker}
      settings={settings}
      configure={isHost ? request : undefined}
    />
  );
}

export interface JoinProps {
  code: string;
  isLocked: boolean;
  prefix?: "r" | "t";
}

/** The QR code, room code and links for joining a room, or with the prefix "t", a tournament. */
export function JoinOptions({
  code,
  isLocked,
  prefix = "r",
  children,
}: JoinProps & { children?: ComponentChildren }): JSX.Element {
  const { site, isGuessed, typed } = usePublicSite();
  const link = `${site}${prefix}/${code}`;
  return (
    <>
      {isLocked && <p class="problem">{t("invite.lockedText")}</p>}
      <div class={styles.body}>
        <QrCode text={link} label={t("invite.qr")} />
        <div class="stack">
          <p>
            <small class="quiet">{t("invite.code")}</small>
            <RoomCode code={code} />
          </p>
          <CopyButton text={link} label={t("invite.copy")} />
        </div>
      </div>
      <input
        type="text"
        readOnly
        aria-label={t("invite.link")}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {isGuessed && (
        <>
          <p class="quiet">{t("invite.askAddress")}</p>
          <SiteAddressField typed={typed} />
        </>
      )}
      <div class="row wrap">
        {children}
        <TextLink
          icon={Presentation}
          label={t("invite.projector")}
          href={`${prefix}/${code}/projector`}
          target="_blank"
        />
      </div>
    </>
  );
}
