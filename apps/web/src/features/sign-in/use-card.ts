import { Api } from "@tilerace/client";
import { parseCard, type Me } from "@tilerace/protocol";
import { useState } from "preact/hooks";
import { isAccessForCard } from "../../account/card-access.ts";
import { saveBeforeLeaving } from "../../account/leaving.ts";
import { navigate, SITE } from "../../platform/address.ts";
import { isUsingCard } from "../../platform/admission.ts";
import { browserGuest, guest, newGuest, type Guest } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { revokeToken } from "../../platform/sign-out.ts";
import { IS_PUPIL, storePupil } from "../../platform/storage.ts";
import { failureText, reasonOf } from "../../ui/toasts.tsx";
import { onThisSite } from "./use-sign-in.tsx";

interface CardSignIn {
  /** Takes a code or a link. */
  start: (typed: string) => Promise<void>;
  isBusy: boolean;
  problem: string | undefined;
}

/** Signs a pupil in, and goes on to `next`. The home page, or one of another site, means the pupil's class. */
export function useCard(next = ""): CardSignIn {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function start(typed: string): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    isUsingCard.value = true;
    const address = onThisSite(next).split("#")[0]!;
    const failure = parseCard(typed)
      ? await signIn(typed, address === SITE ? `${SITE}my-class` : address).catch(failureText)
      : t("signIn.card.malformed");
    if (failure === undefined) return;
    isUsingCard.value = false;
    setProblem(failure);
    setBusy(false);
  }

  return { start, isBusy, problem };
}

const present = (code: string, token: string): Promise<Me> =>
  new Api(SITE, token).call("POST me/card", { body: { code } });

/** Gives the reason if this browser cannot keep the pupil. Nothing changes here until the server has taken the card. */
async function signIn(code: string, address: string): Promise<string | undefined> {
  if (await isOwnCard(code)) {
    isUsingCard.value = false;
    navigate(address, "replaceState");
    return undefined;
  }

  const former = IS_PUPIL ? browserGuest.peek() : undefined;
  // With a new token, the browser's own player is neither merged nor deleted.
  const { token } = newGuest();
  const { name, avatar } = await present(code, token);
  if (former) await saveBeforeLeaving();
  const hasOwnAccess = isAccessForCard.peek() || former?.hasOwnAccess;
  isAccessForCard.value = false;
  if (!storePupil({ token, name, avatar, isLinked: true, isPupil: true, hasOwnAccess } satisfies Guest))
    return t("signIn.card.noStorage");
  if (former) await revokeToken(former.token).catch(console.warn);
  location.replace(address);
  return undefined;
}

async function isOwnCard(code: string): Promise<boolean> {
  const { token, isPupil } = guest();
  try {
    return isPupil === true && Boolean(await present(code, token));
  } catch (error) {
    const reason = reasonOf(error);
    if (reason === "sign-out-first" || reason === "signed-out" || reason === "banned") return false;
    throw error;
  }
}
