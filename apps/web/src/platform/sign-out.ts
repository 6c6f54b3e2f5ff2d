import { Api, ApiError } from "@tilerace/client";
import { SITE } from "./address.ts";
import { api, browserGuest, HAS_COOKIE } from "./guest.ts";

/** Makes the server refuse this token from now on, unless it does already. */
export async function revokeToken(token: string): Promise<void> {
  const asOwner = new Api(SITE, token);
  try {
    const { id } = (await asOwner.call("GET me/credentials")).find(({ isCurrent }) => isCurrent)!;
    await asOwner.call("DELETE me/credentials/:id", { id });
  } catch (error) {
    if (!(error instanceof ApiError && ["signed-out", "player-deleted"].includes(error.reason))) throw error;
  }
}

export function isUnreachable(error: unknown): boolean {
  return error instanceof ApiError && ["offline", "database-down", "too-fast"].includes(error.reason);
}

/** Does the server's part of a sign-out that was made offline. The old token is now in the guest's cookie alone. */
export async function finishSignOut(): Promise<void> {
  const { token } = browserGuest.peek()!;
  const former = HAS_COOKIE ? (await api(token).call("GET browser/guest")).guest?.token : undefined;
  if (former && former !== token)
    await revokeToken(former).catch((error: unknown) =>
      isUnreachable(error) ? Promise.reject(error) : console.warn(error),
    );
  await api(token).call("DELETE access");
  browserGuest.value = { ...browserGuest.peek()!, followsSignOut: undefined };
}
