import type { GuestChoice, Me } from "@tilerace/protocol";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { signInFailureText } from "../../account/passkeys.ts";
import { navigate, SITE } from "../../platform/address.ts";
import { siteChanges } from "../../platform/admission.ts";
import { syncJourney } from "../../platform/guest-backup.ts";
import { api, eraseGuest, guest, markLinked, storePlayer } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { backUpHistory } from "../../practice/backup.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Problem } from "../../ui/notice.tsx";
import { reasonOf, toast } from "../../ui/toasts.tsx";

/** A sign-in's last request. It is sent again once the player has said what is to become of the guest. */
export type Finish = (choice: GuestChoice) => Promise<Me>;

export const finishWith =
  (ticket: string): Finish =>
  (choice) =>
    api().call("POST sign-in/finish", { body: { ticket, ...choice } });

interface SignIn {
  /** `prove` does whatever comes before the last request. */
  start: (prove: () => Finish | Promise<Finish>) => Promise<void>;
  isBusy: boolean;
  /** Why it failed, and any question. */
  feedback: ComponentChildren;
  showProblem: (text: string) => void;
}

/** What every way of signing in shares. Afterwards the page goes to `next`, if that is on this site. */
export function useSignIn(next: string): SignIn {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [asking, ask] = useState<{ finish: Finish }>();

  async function start(prove: () => Finish | Promise<Finish>, choice: GuestChoice = {}): Promise<void> {
    if (isBusy) return;
    let finish: Finish | undefined;
    setBusy(true);
    setProblem(undefined);
    ask(undefined);
    try {
      finish = await prove();
      // This browser must first have all of the guest's solves, which it then uploads for the player.
      await backUpHistory();
      await enter(await finish(choice), choice, onThisSite(next));
    } catch (error) {
      const reason = reasonOf(error);
      if (reason !== "would-lose-history") setProblem(signInFailureText(error));
      if (reason === "would-lose-history" || reason === "too-much-to-keep") ask({ finish: finish! });
    }
    setBusy(false);
  }

  const choose = (choice: GuestChoice): Promise<void> => start(() => asking!.finish, choice);
  const feedback = asking ? (
    <Dialog title={t("signIn.guestAsk", { name: guest().name })} onClose={() => ask(undefined)}>
      <p>{t("signIn.guestText")}</p>
      {problem && <Problem>{problem}</Problem>}
      <Button primary label={t("signIn.guestKeep")} onClick={() => choose({ keep: true })} />
      <Button danger label={t("signIn.guestDelete")} onClick={() => choose({ replace: true })} />
      <Button label={t("action.cancel")} onClick={() => ask(undefined)} />
    </Dialog>
  ) : (
    problem && <Problem>{problem}</Problem>
  );
  return { start, isBusy, feedback, showProblem: setProblem };
}

async function enter(me: Me, { replace }: GuestChoice, address: string): Promise<void> {
  markLinked();
  await storePlayer(me);
  // The deleted guest's drafts, solves and stars are not this player's either.
  if (replace) return eraseGuest(guest().token, "replaced", address, guest());
  void backUpHistory();
  syncJourney().catch(console.warn);
  toast(t("signIn.welcome", { name: guest().name }));
  siteChanges.value++;
  navigate(address, "replaceState");
}

export function onThisSite(link: string): string {
  const address = URL.canParse(link, SITE) ? new URL(link, SITE).href : "";
  return address.startsWith(SITE) ? address : SITE;
}
