import { INVITATION_DAYS } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { LinkField } from "../../ui/link-field.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { usePublicSite } from "../../ui/use-public-site.ts";
import { ActionButton, useAdmin } from "./actions.tsx";
import { List, Row } from "./rows.tsx";
import { named } from "./words.ts";

/** The site's operators, and invitations for new members. */
export function Team(): JSX.Element {
  return (
    <>
      <h2>Operators</h2>
      <List loaded={useAdmin("GET admin/operators")} empty="No player is an operator.">
        {({ id, name, isBanned }) => (
          <Row key={id} title={<bdi>{named(name)}</bdi>} facts={[id, isBanned && "banned"]}>
            <ActionButton action={{ type: "dismiss", target: id }} label="Dismiss" subject={named(name)}>
              They lose these pages at once, and stay a player. If no operator is left, you need the command “tilerace
              setup-link” to get back in.
            </ActionButton>
          </Row>
        )}
      </List>
      <p class="quiet">To add one, find them under Players, and press Appoint.</p>
      <h2>Members</h2>
      <p class="quiet">
        An invitation lets one person in where you require sign-in, and past the access code. Members are marked under
        Players, where a ban shuts one out.
      </p>
      <Invitation />
    </>
  );
}

function Invitation(): JSX.Element {
  const { site } = usePublicSite();
  const [secret, showSecret] = useState<string>();
  const invite = (): Promise<void> =>
    api()
      .call("POST admin/invitations")
      .then((reply) => showSecret(reply.secret), toastFailure);
  const link = `${site}invitation#${secret}`;
  return (
    <div>
      <Button label="Invite someone" onClick={invite} />
      {secret && (
        <Dialog title="An invitation" onClose={() => showSecret(undefined)}>
          <p>It works once, within {INVITATION_DAYS} days, and is not shown again.</p>
          <LinkField label="Invitation" text={link} />
          <QrCode text={link} label="The invitation as a QR code" />
        </Dialog>
      )}
    </div>
  );
}
