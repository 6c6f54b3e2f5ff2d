import { Api, ApiError, type Player } from "@tilerace/client";
import { FACE_COUNT, seeded } from "@tilerace/engine";
import { generateName, isName, nameIn, type GeneratedName, type Me } from "@tilerace/protocol";
import { nanoid } from "nanoid";
import { language, loadedLanguages, loadNameTexts, t } from "./language/index.ts";
import { SITE } from "./address.ts";
import { isSignInNeeded, isUsingCard, siteChanges } from "./admission.ts";
import {
  eraseBrowser,
  eraseTab,
  IS_PUPIL,
  IS_SHARED,
  isErasedSinceLoad,
  storedSignal,
  tabStorage,
  type Erasure,
} from "./storage.ts";

const TOKEN_LENGTH = 32;
/** Only the browser's own guest is also kept in a cookie. */
export const HAS_COOKIE = !IS_SHARED && !IS_PUPIL;

export interface Guest {
  token: string;
  name: string;
  /** A face of Link's animal set. */
  avatar?: number;
  /** Set until the player chooses a name. */
  generated?: GeneratedName;
  /** A way to sign in was made or used here, so another device may rename or delete the player, or sign this one out. */
  isLinked?: boolean;
  /** They signed in with a class card. */
  isPupil?: boolean;
  /** A pupil who typed the site's access code on the way in. It leaves with them. */
  hasOwnAccess?: boolean;
  /** The player before them signed out while offline, and the server has yet to hear of it. */
  followsSignOut?: boolean;
}

export const browserGuest = storedSignal<Guest | undefined>("guest", undefined);
/** A second player in one browser, for this tab alone. */
const tabGuest = storedSignal<Guest | undefined>("tab-guest", undefined, tabStorage);

export function newGuest(): Guest {
  const generated = generateName(Math.random);
  return { token: nanoid(TOKEN_LENGTH), name: nameIn(t, generated), generated };
}

function store(next: Guest): void {
  (tabGuest.peek() ? tabGuest : browserGuest).value = next;
}

/** Who this tab plays as. A generated name is in the page's language, and its animal is their first avatar. */
export function guest(): Guest & { avatar: number } {
  if (!browserGuest.peek()) browserGuest.value = newGuest();
  const stored = tabGuest.value ?? browserGuest.value!;
  // A name from before a stricter limit would be refused by every room.
  const generated = stored.generated ?? (isName(stored.name) ? undefined : generateName(seeded(stored.token)));
  const { avatar: chosen = 0 } = stored;
  const isValid = Number.isInteger(chosen) && chosen >= 1 && chosen <= FACE_COUNT;
  const avatar = isValid ? chosen : 1 + (generated ?? generateName(seeded(stored.token))).animal;
  return { ...stored, avatar, ...(generated && { generated, name: nameIn(t, generated) }) };
}

export async function chooseAvatar(avatar: number): Promise<void> {
  store({ ...guest(), avatar });
  await api().call("PUT me/avatar", { body: { avatar } });
}

export function becomeAnotherGuest(): void {
  tabGuest.value = newGuest();
}

/**
 * Erases a player's data from this browser, and reloads at `address` as the `next` guest.
 * After a pupil, the browser's own player is back. It does nothing if `token` has been replaced already.
 */
export async function eraseGuest(
  token: string,
  cause: Erasure,
  address = location.href,
  next = newGuest(),
): Promise<void> {
  if (token === tabGuest.peek()?.token) {
    tabGuest.value = next;
    eraseTab(cause);
  } else if (token === browserGuest.peek()?.token && !isErasedSinceLoad()) {
    eraseBrowser(IS_PUPIL ? undefined : next, cause);
    const { token: nextToken, ...body } = next;
    // The cookie has the old name, and would bring it back to a browser whose storage is off.
    if (HAS_COOKIE && !next.followsSignOut)
      await new Api(SITE, nextToken).call("PUT browser/guest", { body }).catch(console.warn);
  } else return;
  history.replaceState(null, "", address);
  location.reload();
}

/** Stores a name from the server as a chosen one, unless it is the generated name in some language. */
export function storeName(name: string): void {
  const { generated, ...rest } = guest();
  const isGenerated = generated && [...loadedLanguages.values()].some((each) => nameIn(each.t, generated) === name);
  if (!isGenerated) store({ ...rest, name });
}

/** Stores the name and the avatar from the server. */
export async function storePlayer({ name, avatar }: Me): Promise<void> {
  // It may be the generated name in a language that this page has not loaded.
  if (name && name !== guest().name && guest().generated) await loadNameTexts();
  if (name) storeName(name);
  if (avatar && avatar !== guest().avatar) store({ ...guest(), avatar });
}

export function markLinked(): void {
  store({ ...guest(), isLinked: true });
}

/** Loads the player. Our name is uploaded only if the server has none, or has the generated one in another language. */
export async function loadMe(): Promise<Me> {
  const known = await api().call("GET me");
  await storePlayer(known);
  const { name, avatar } = guest();
  try {
    if (!known.avatar) await api().call("PUT me/avatar", { body: { avatar } });
    return known.name === name ? known : await api().call("PUT me", { body: { name } });
  } catch (error) {
    // A banned player still needs their page, to download or delete their data.
    if (error instanceof ApiError && error.reason === "banned") return known;
    throw error;
  }
}

/** Keeps the guest's name and their name in a room the same, so a screen need only send `rename`. Returns a stop function. */
export function followRoom(player: Player): () => void {
  const { token } = guest();
  let lastName: string | undefined;
  const rename = (name: string): void => {
    if (player.me && !player.me.muted && !player.me.alias && player.me.name !== name)
      player.send({ type: "rename", name });
  };

  const stopListening = player.events.on("changed", () => {
    // A room also sends this status when the token was linked to another player, so the API is asked to confirm.
    if (player.status === "player-deleted") return void api(token).call("GET me").catch(console.warn);
    // An alias that the room assigned is not stored, and a pupil's name is their teacher's to change.
    const name = player.me?.alias || guest().isPupil ? undefined : player.me?.name;
    if (!name || name === lastName || token !== guest().token) return;

    if (lastName !== undefined) storeName(name);
    // On arrival either name may be the old one, as a room keeps a seat for a while. The server has the newest.
    else if (name !== guest().name) loadMe().then((me) => rename(me.name), console.warn);
    lastName = name;
  });
  const stopTranslating = language.subscribe(() => {
    const { name, generated } = guest();
    if (generated) rename(name);
  });
  return () => {
    stopListening();
    stopTranslating();
  };
}

/** Any route may answer that the player was deleted or signed out elsewhere, or that the site is now closed to them. */
class GuestApi extends Api {
  readonly #token: string;

  constructor(token: string) {
    super(SITE, token);
    this.#token = token;
  }

  override async request(...call: Parameters<Api["request"]>): Promise<unknown> {
    try {
      return await super.request(...call);
    } catch (error) {
      const reason = error instanceof ApiError && error.reason;
      if ((reason === "player-deleted" || reason === "signed-out") && !isUsingCard.peek()) {
        const cardEnding = reason === "signed-out" ? "card-replaced" : "pupil-removed";
        await (guest().isPupil ? eraseGuest(this.#token, cardEnding, `${SITE}card`) : eraseGuest(this.#token, reason));
      }
      if (reason === "sign-in-needed" || reason === "access-needed") siteChanges.value++;
      if (reason === "sign-in-needed") isSignInNeeded.value = true;
      throw error;
    }
  }
}

export function api(token = guest().token): Api {
  return new GuestApi(token);
}
