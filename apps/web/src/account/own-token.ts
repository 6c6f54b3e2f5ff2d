import { api } from "../platform/guest.ts";

/** Makes the server refuse this token from now on. */
export async function revokeOwnToken(token: string): Promise<void> {
  const { id } = (await api(token).call("GET me/credentials")).find(({ isCurrent }) => isCurrent)!;
  await api(token).call("DELETE me/credentials/:id", { id });
}
