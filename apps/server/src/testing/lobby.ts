import { LobbyConnection } from "@tilerace/client";
import { nanoid } from "nanoid";
import { onTestFinished } from "vitest";
import { until } from "./live-site.ts";

/** A player with a name. `connect` opens a tab in the lobby, which counts what it is told. */
export async function namedGuest(site, name, token = nanoid()) {
  const api = site.guest(token);
  const { id } = await api.call("PUT me", { body: { name } });
  return Object.assign(api, {
    id,
    challenge: async (rival, body = {}) =>
      (await api.call("POST challenges", { body: { player: rival?.id, ...body } })).id,
    accept: async (challenge) => (await api.call("POST challenges/:id/accept", { id: challenge })).code,
    list: () => api.call("GET challenges"),
    async connect(status = {}) {
      const tab = { changes: 0, sizes: undefined };
      const listener = { changed: () => tab.changes++, queue: (sizes) => (tab.sizes = sizes) };
      const connection = new LobbyConnection(site.site, { token, ...status }, listener);
      onTestFinished(() => connection.close());
      await until(() => tab.changes > 0);
      return Object.assign(tab, {
        update: (next) => connection.update({ token, ...next }),
        close: () => connection.close(),
      });
    },
  });
}

export const namedGuests = (site, ...names) => Promise.all(names.map((name) => namedGuest(site, name)));
