import type { Site } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SITE } from "../platform/address.ts";
import { api } from "../platform/guest.ts";
import { t } from "../platform/language/index.ts";
import { hasHadOtherUsers } from "../platform/storage.ts";
import { Button, TextLink } from "../ui/button.tsx";
import { Problem } from "../ui/notice.tsx";
import { failureText, reasonOf } from "../ui/toasts.tsx";
import { afterProvider } from "./after-provider.ts";

/** Leaves for the site's OpenID Connect provider. It is absent if the site has none. */
export function ProviderButton({ site, next }: { site: Site; next: string }): JSX.Element | null {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  if (!site.provider) return null;

  async function leave(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    try {
      const { url } = await api().call("POST sign-in/provider", { body: { isShared: hasHadOtherUsers() } });
      afterProvider.value = next;
      location.assign(url);
    } catch (failure) {
      setError(failure);
    }
    setBusy(false);
  }

  const { publicUrl = SITE } = site;
  return (
    <>
      <Button
        primary
        label={t("signIn.withProvider", { provider: site.provider })}
        aria-busy={isBusy}
        onClick={leave}
      />
      {error !== undefined && <Problem>{failureText(error)}</Problem>}
      {reasonOf(error) === "other-address" && <TextLink label={publicUrl} href={`${publicUrl}signin`} />}
    </>
  );
}
