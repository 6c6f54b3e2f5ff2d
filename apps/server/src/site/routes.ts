import { networkInterfaces } from "node:os";
import { JsonPieces, type Handlers } from "../http/handler.ts";
import type { Services } from "../http/services.ts";
import { isFromThisMachine, isInContainer, lanUrlsOf } from "./lan.ts";
import { openApiDocument } from "./openapi.ts";

export function siteRoutes({ settings, accessCode }: Services): Handlers<"site"> {
  const { publicUrl, uploads, chat, publicRooms, timeZone, siteName: name, siteNotice: notice } = settings;
  const backupDays = settings.backups?.days ?? 0;
  const knowsLan = !isInContainer();
  /** Made at the first request, as most servers never get one. */
  let openApi: string | undefined;
  return {
    "GET site": ({ requester, request }) => {
      if (!requester.hasAccessCode()) return { needsAccess: true };
      const showsLan = knowsLan && isFromThisMachine(request);
      const lanUrls = showsLan ? lanUrlsOf(networkInterfaces(), settings, request.socket.localPort!) : [];
      return { publicUrl, lanUrls, uploads, chat, publicRooms, timeZone, backupDays, name, notice };
    },
    "POST access": ({ request, response, body }) => accessCode.enter(request, response, body.code),
    "GET openapi.json": () =>
      new JsonPieces([(openApi ??= JSON.stringify(openApiDocument(settings.accessCode !== undefined)))]),
  };
}
