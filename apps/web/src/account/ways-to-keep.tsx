import type { Credential, Site } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, markLinked } from "../platform/guest.ts";
import { t } from "../platform/language/index.ts";
import { Button } from "../ui/button.tsx";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Problem } from "../ui/notice.tsx";
import { toast } from "../ui/toasts.tsx";
import { PersonalLinkDialog } from "./pass-dialogs.tsx";
import { addPasskey, CAN_USE_PASSKEYS, signInFailureText } from "./passkeys.ts";
import { ProviderButton } from "./provider-button.tsx";

interface WaysToKeepProps {
  site: Site;
  credentials: Credential[];
  onAdded: () => void;
}

/** The buttons that give a player a way to sign in. */
export function WaysToKeep({ site, credentials, onAdded }: WaysToKeepProps): JSX.Element {
  const [key, showKey] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const has = (kind: Credential["kind"]): boolean => credentials.some((each) => each.kind === kind);

  function attempt(work: () => Promise<void>): Promise<void> {
    setProblem(undefined);
    return work().then(markLinked, (error: unknown) => setProblem(signInFailureText(error)));
  }
  const makeLink = (): Promise<void> => attempt(async () => showKey((await api().call("POST me/recovery-key")).pass));
  const makePasskey = (): Promise<void> =>
    attempt(async () => {
      await addPasskey();
      toast(t("signIn.passkeyAdded"));
      onAdded();
    });

  return (
    <>
      {!has("provider") && <ProviderButton site={site} next={location.href} />}
      {CAN_USE_PASSKEYS && <Button label={t("signIn.addPasskey")} onClick={makePasskey} />}
      {has("recovery") ? (
        <ConfirmButton label={t("pass.replaceLink")} yes={t("pass.replaceYes")} onYes={makeLink}>
          <p>{t("pass.replaceText")}</p>
        </ConfirmButton>
      ) : (
        <Button label={t("pass.makeLink")} onClick={makeLink} />
      )}
      {problem && <Problem>{problem}</Problem>}
      {key && (
        <PersonalLinkDialog
          pass={key}
          onClose={() => {
            showKey(undefined);
            onAdded();
          }}
        />
      )}
    </>
  );
}
