import { networkInterfaces } from "node:os";
import { isDeepStrictEqual } from "node:util";
import type { AdminSettings, SiteSettings } from "@tilerace/protocol";
import { JsonPieces, type Handlers } from "../http/handler.ts";
import { found, Refused, unwrap } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { encodePicture } from "../pictures/encode.ts";
import { isFromThisMachine, isInContainer, lanUrlsOf } from "./lan.ts";
import { openApiDocument } from "./openapi.ts";

/** In pixels: the home page shows it at 64, on screens of up to three times the density. */
const LOGO_SIDE = 192;

export function siteRoutes(services: Services): Handlers<"site"> {
  const { settings, site, accessCode, siteMembers, store, calendar, log } = services;
  const { publicUrl, timeZone } = settings;
  const unchanging = {
    publicUrl,
    timeZone,
    backupDays: settings.backups?.days ?? 0,
    provider: settings.provider?.name,
    hasAdminSecret: settings.adminSecret !== undefined,
  };
  const knowsLan = !isInContainer();
  /** Made at the first request, as most servers never get one. The key is whether the site has an access code. */
  const openApi = new Map<boolean, string>();

  async function adminSettings(): Promise<AdminSettings> {
    await site.check();
    return { values: site.current, fixed: Object.keys(site.fixed) as (keyof SiteSettings)[], logo: site.logo };
  }

  return {
    "GET site": async ({ requester, request, response }) => {
      if (!requester.hasAccessCode()) return { needsAccess: true };
      const { siteName, siteNotice, uploads, chat, publicRooms, requireSignIn } = site.current;
      const needsSignIn = !(await siteMembers.admits(request, response));
      const showsLan = knowsLan && isFromThisMachine(request);
      return {
        ...unchanging,
        lanUrls: showsLan ? lanUrlsOf(networkInterfaces(), settings, request.socket.localPort!) : [],
        uploads,
        chat,
        publicRooms,
        name: siteName || undefined,
        notice: (!needsSignIn && siteNotice) || undefined,
        logo: site.logo,
        requireSignIn,
        needsSignIn,
        hasAccessCode: site.current.accessCode !== "",
      };
    },
    "GET site/logo": async () => ({ bytes: found(await store.site.readLogo()) }),
    "POST access": ({ request, response, body }) => accessCode.enter(request, response, body.code),
    "DELETE access": ({ response }) => accessCode.withdraw(response),
    "GET openapi.json": () => {
      const hasCode = site.current.accessCode !== "";
      if (!openApi.has(hasCode)) openApi.set(hasCode, JSON.stringify(openApiDocument(hasCode)));
      return new JsonPieces([openApi.get(hasCode)!]);
    },

    "GET admin/settings": adminSettings,
    "PUT admin/settings": async ({ requester, body }) => {
      const { values } = await adminSettings();
      const changes = Object.entries(body).filter(
        ([name, value]) => !isDeepStrictEqual(value, values[name as keyof SiteSettings]),
      );
      if (changes.some(([name]) => name in site.fixed)) throw new Refused(409, "setting-fixed");
      await store.site.changeSiteSettings(Object.fromEntries(changes), requester.actor, calendar.now());
      return adminSettings();
    },
    "PUT admin/logo": async ({ requester, receiveUpload }) => {
      const encoded = await encodePicture(await receiveUpload(), { maxSide: LOGO_SIDE, keepsAlpha: true }, log);
      await store.site.setLogo(unwrap(encoded, 415, { "too-many-pixels": 413 }), requester.actor, calendar.now());
      return adminSettings();
    },
    "DELETE admin/logo": async ({ requester }) => {
      await store.site.setLogo(null, requester.actor, calendar.now());
      return adminSettings();
    },
  };
}
