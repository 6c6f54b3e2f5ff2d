import { stripVTControlCharacters } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { readSettings } from "../settings.ts";
import { bannerOf } from "./serve.ts";

const LAN = ["http://192.168.1.7:2567/", "http://10.0.0.7:2567/"];
const banner = (environment, lanUrls) => stripVTControlCharacters(bannerOf(readSettings(environment), 2567, lanUrls));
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

test("inside a container it asks for PUBLIC_URL", () => {
  expect(banner({}, undefined)).toMatch(/Set PUBLIC_URL to it\.$/);
});

test.each([
  ["192.168.1.7", "http://192.168.1.7:2567/"],
  ["::1", "http://[::1]:2567/"],
])("with HOST=%s it gives an address that answers", (HOST, url) => {
  expect(banner({ HOST }, [])).toBe(`Tilerace is ready at ${url}`);
});
