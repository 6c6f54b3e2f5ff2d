import { stripVTControlCharacters } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { DEFAULT_SITE_SETTINGS, readSettings } from "../settings.ts";
import { bannerOf } from "./serve.ts";

const LAN = ["http://192.168.1.7:2567/", "http://10.0.0.7:2567/"];
function banner(environment, lanUrls, setupSecret) {
  const settings = readSettings(environment);
  const server = { port: 2567, site: { ...DEFAULT_SITE_SETTINGS, ...settings.fixed }, setupSecret };
  return stripVTControlCharacters(bannerOf(settings, server, lanUrls));
}
const qrCode = (url) => renderUnicodeCompact(url, { border: 2 });

test("it gives the local address, then the network's, with a QR code for the first of those", () => {
  expect(banner({}, LAN)).toBe(`Tilerace is ready at http://localhost:2567/
On your network:     ${LAN[0]}
On your network:     ${LAN[1]}

${qrCode(LAN[0])}`);
});

test("PUBLIC_URL takes the QR code, and the access code is not shown", () => {
  const text = banner({ PUBLIC_URL: "https://example.org", BASE_PATH: "game", ACCESS_CODE: "sesame" }, LAN);
  expect(text).toContain(qrCode("https://example.org/game/"));
  expect(text).not.toContain("sesame");
});

test("a setup link has a line to itself, at PUBLIC_URL if there is one, and is in no QR code", () => {
  expect(banner({ BASE_PATH: "game" }, LAN, "secret")).toMatch(/^http:\/\/localhost:2567\/game\/setup#secret$/m);
  const text = banner({ PUBLIC_URL: "https://example.org" }, LAN, "secret");
  expect(text).toMatch(/^https:\/\/example.org\/setup#secret$/m);
  expect(text).toContain(banner({ PUBLIC_URL: "https://example.org" }, LAN));
});

test("inside a container it asks for PUBLIC_URL", () => {
  expect(banner({}, undefined)).toMatch(/Set PUBLIC_URL to it\.$/);
});

test.each([
  ["192.168.1.7", "http://192.168.1.7:2567/"],
  ["::1", "http://[::1]:2567/"],
])("with HOST=%s it gives an address that answers", (HOST, url) => {
  expect(banner({ HOST }, [])).toBe(`Tilerace is ready at ${url}`);
});
