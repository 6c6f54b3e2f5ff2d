import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadMe } from "../platform/guest.ts";
import { t } from "../platform/language/index.ts";
import { loadSiteInfo } from "../platform/site-info.ts";
import { storedSignal } from "../platform/storage.ts";
import { Button, TextLink } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { WaysToKeep } from "./ways-to-keep.tsx";
import styles from "./keep-offer.module.css";

type Moment = "class" | "deck" | "event" | "rating" | "operator";

/** For each moment, the id of the first thing that it was offered for. Empty once the player has declined. */
const offered = storedSignal<Partial<Record<Moment, string>>>("keep-offers", {});

/**
 * Offers a guest a way to sign in, beside the first thing of each kind that they would be sorry to lose. A class holds
 * other people's work, so its offer stays until it is taken.
 */
export function KeepOffer({ moment, subject }: { moment: Moment; subject: string }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const [isDone, setDone] = useState(false);
  const isLasting = moment === "class";
  const isDue = isLasting || (offered.value[moment] ?? subject) === subject;
  const { value } = useLoaded(async () => {
    if (!isDue) return undefined;
    const [site, { isKept }] = await Promise.all([loadSiteInfo(), loadMe()]);
    if (isKept) return undefined;
    if (!isLasting) offered.value = { ...offered.value, [moment]: subject };
    return site;
  }, [subject]);
  if (!value || !isDue || isDone) return null;

  const decline = (): unknown => (offered.value = { ...offered.value, [moment]: "" });
  return (
    <aside class={`row wrap ${styles.offer}`} data-lasting={isLasting} aria-label={t("signIn.keep")}>
      <p class="grow">{t(`signIn.offers.${moment}`)}</p>
      <div class="row">
        <Button small primary={isLasting} label={t("signIn.keep")} onClick={() => setOpen(true)} />
        {!isLasting && <TextLink label={t("signIn.notNow")} onClick={decline} />}
      </div>
      {isOpen && (
        <Dialog title={t("signIn.keep")} onClose={() => setOpen(false)}>
          <p>{t("signIn.keepText")}</p>
          <WaysToKeep site={value} credentials={[]} onAdded={() => setDone(true)} />
        </Dialog>
      )}
    </aside>
  );
}
