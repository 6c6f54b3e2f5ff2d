import { styleText } from "node:util";
import { renderUnicodeCompact } from "uqr";
import type { Settings } from "../settings.ts";

const ANSWERS_AT_LOCALHOST = [undefined, "0.0.0.0", "::", "127.0.0.1", "localhost"];

/** Where to open the game. `lanUrls` is undefined inside a container. Scripts look for the address in the first line. */
export function bannerOf(settings: Settings, port: number, lanUrls: string[] | undefined): string {
  const { host, basePath, publicUrl, accessCode } = settings;
  const name = ANSWERS_AT_LOCALHOST.includes(host) ? "localhost" : host!.replace(/.*:.*/, "[$&]");
  const lines = [`Tilerace is ready at http://${name}:${port}${basePath}/`];

  for (const url of lanUrls ?? []) lines.push(`On your network:     ${url}`);
  if (publicUrl) lines.push(`For invitations:     ${publicUrl}`);
  else if (!lanUrls) lines.push("Inside a container, the address for other devices is unknown. Set PUBLIC_URL to it.");
  if (accessCode !== undefined) lines.push("Visitors need the access code.");

  const forPhones = publicUrl ?? lanUrls?.[0];
  if (forPhones) lines.push("", ...qrCodeOf(forPhones));
  return lines.join("\n");
}

/** The blocks are the code's light parts, so a terminal with a light theme has to be told the colours. */
function qrCodeOf(url: string): string[] {
  const rows = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return rows.map((row) => styleText(["whiteBright", "bgBlack"], row));
}
