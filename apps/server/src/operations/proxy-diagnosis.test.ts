import { expect, test } from "vitest";
import { readSettings } from "../settings.ts";
import { diagnoseProxy } from "./proxy-diagnosis.ts";

const [VISITOR, CDN, ON_LAN, DOCKER] = ["81.2.69.160", "104.16.0.9", "192.168.1.20", "172.17.0.1"];
const LAN = { site: "http://192.168.1.5:2567/", peer: `::ffff:${ON_LAN}` };
const LOCAL = { site: "http://localhost:2567/", peer: "::1" };
const CONTAINER = { peer: `::ffff:${DOCKER}`, isInContainer: true };
const ONE = { TRUST_PROXY: "1" };
const PUBLIC = { PUBLIC_URL: "https://example.org" };

/** What the shipped files send, with changes. */
function proxied(changes = {}, site = "https://example.org/") {
  const { host, protocol } = new URL(site);
  const sent = {
    host,
    "x-forwarded-host": host,
    "x-forwarded-for": VISITOR,
    "x-forwarded-proto": protocol.slice(0, -1),
  };
  const headers = Object.fromEntries(Object.entries({ ...sent, ...changes }).filter(([, value]) => value));
  return { site, peer: "127.0.0.1", headers };
}
const via = (chain) => proxied({ "x-forwarded-for": chain });
const HIDDEN_HOST = { ...proxied({ host: "127.0.0.1:2567", "x-forwarded-host": "" }), hasSocketFailed: true };

function diagnose({ site, ...seen }, environment) {
  const plain = {
    headers: { host: new URL(site).host },
    httpVersion: "1.1",
    hasSocketFailed: false,
    isInContainer: false,
  };
  return diagnoseProxy({ ...plain, ...seen, site: new URL(site) }, readSettings(environment));
}

test.each([
  ["a LAN address", LAN, {}],
  ["a LAN address that is PUBLIC_URL", LAN, { PUBLIC_URL: "http://192.168.1.5:2567" }],
  ["localhost", LOCAL, {}],
  ["IPv6's loopback", { site: "http://[::1]:2567/", peer: "::1" }, {}],
  ["port 80", { ...LAN, site: "http://nas/" }, {}],
  ["Docker's published port", { ...CONTAINER, site: "http://nas.local:8080/" }, {}],
  ["one proxy", proxied(), { ...ONE, ...PUBLIC }],
  ["one proxy and a base path", proxied({}, "https://example.org/game/"), { ...ONE, ...PUBLIC, BASE_PATH: "/game" }],
  ["a proxy on plain http", proxied({ "x-forwarded-for": ON_LAN }, LAN.site), ONE],
  ["a proxy that is named by its address", proxied(), { TRUST_PROXY: "127.0.0.1" }],
  ["a proxy and an operator on loopback", via("127.0.0.1"), { TRUST_PROXY: "loopback" }],
  ["a proxy that adds the port", via(`${VISITOR}:50123`), ONE],
  ["two proxies", via(`${VISITOR}, ${CDN}`), { TRUST_PROXY: "2" }],
  ["an operator behind a school's own proxy", via(`10.1.2.3, ${VISITOR}`), ONE],
  ["a host that is only forwarded", proxied({ host: "127.0.0.1:2567" }), ONE],
  ["a hidden host that PUBLIC_URL makes up for", { ...HIDDEN_HOST, hasSocketFailed: false }, { ...ONE, ...PUBLIC }],
])("nothing is found with %s", (_, seen, environment) => {
  expect(diagnose(seen, environment).findings).toEqual([]);
});

test.each([
  ["localhost, round the proxy", LOCAL, { ...ONE, ...PUBLIC, HOST: "127.0.0.1" }, ["trusts-no-proxy", "public-url"]],
  ["a container's port on loopback, round the proxy", { ...LOCAL, ...CONTAINER }, ONE, ["trusts-no-proxy"]],
  ["the LAN side of a forwarded port", LAN, { PUBLIC_URL: "http://example.org:2567" }, ["public-url"]],
  ["the LAN side of a proxy that is named", LAN, { ...PUBLIC, TRUST_PROXY: "192.168.1.2" }, ["public-url"]],
  ["a proxy's local name", proxied({}, "http://nas.local/"), { ...ONE, ...PUBLIC }, ["public-url"]],
  ["a list that covers the LAN", via(ON_LAN), { TRUST_PROXY: "loopback,uniquelocal" }, ["trusts-too-many"]],
])("there is a note, and no alarm, for %s", (_, seen, environment, kinds) => {
  expect(diagnose(seen, environment).findings).toMatchObject(kinds.map((kind) => ({ kind, isFault: false })));
});

test.each([
  ["no upgrade", { ...proxied(), hasSocketFailed: true }, ONE, "no-websockets", "Upgrade $http_upgrade;"],
  ["no TRUST_PROXY", proxied(), {}, "trusts-too-few", "TRUST_PROXY=1"],
  ["a CDN left out", via(`${VISITOR}, ${CDN}`), ONE, "trusts-too-few", "TRUST_PROXY=2"],
  ["an inner proxy left out", via(`${ON_LAN}, ${DOCKER}`), ONE, "trusts-too-few", "TRUST_PROXY=2"],
  [
    "a list without Docker's gateway",
    { ...proxied(), ...CONTAINER },
    { TRUST_PROXY: "loopback" },
    "trusts-too-few",
    `TRUST_PROXY=loopback,${DOCKER}`,
  ],
  ["one too many", proxied(), { TRUST_PROXY: "2" }, "trusts-too-many", "TRUST_PROXY=1"],
  ["no proxy on the LAN", LAN, ONE, "trusts-no-proxy", "TRUST_PROXY=0"],
  ["no proxy, and an open port", LOCAL, ONE, "trusts-no-proxy", "TRUST_PROXY=0"],
  ["a list that covers a direct visitor", LAN, { TRUST_PROXY: "uniquelocal" }, "trusts-no-proxy", "HOST=127.0.0.1"],
  ["no X-Forwarded-For", via(""), ONE, "address-hidden", "X-Forwarded-For $proxy_add_x_forwarded_for;"],
  ["no X-Forwarded-For and no TRUST_PROXY", via(""), {}, "address-hidden", "TRUST_PROXY=1"],
  ["no scheme", proxied({ "x-forwarded-proto": "" }), ONE, "wrong-scheme", "X-Forwarded-Proto $scheme;"],
  [
    "an inner proxy's scheme",
    proxied({ "x-forwarded-proto": "http" }),
    ONE,
    "wrong-scheme",
    "X-Forwarded-Proto https;",
  ],
  ["a hidden host", HIDDEN_HOST, ONE, "host-hidden", "PUBLIC_URL=https://example.org/"],
  [
    "a host without its port",
    proxied({ host: "example.org", "x-forwarded-host": "" }, "https://example.org:8443/"),
    ONE,
    "host-hidden",
    "Host $http_host;",
  ],
  ["another name", proxied(), { ...ONE, PUBLIC_URL: "https://old.example.org" }, "public-url", "=https://example.org/"],
  ["another scheme", proxied(), { ...ONE, PUBLIC_URL: "http://example.org" }, "public-url", "=https://example.org/"],
  ["another path", proxied(), { ...ONE, PUBLIC_URL: "https://example.org/a" }, "public-url", "=https://example.org/"],
  ["localhost for others", LAN, { PUBLIC_URL: LOCAL.site }, "public-url", `PUBLIC_URL=${LAN.site}`],
  ["an old LAN address", LAN, { PUBLIC_URL: "http://192.168.1.9:2567" }, "public-url", `PUBLIC_URL=${LAN.site}`],
  ["a forgotten port", LAN, { PUBLIC_URL: "http://192.168.1.5" }, "public-url", `PUBLIC_URL=${LAN.site}`],
])("the one fault is found with %s, and a setting that it advises mends it", (_, seen, environment, kind, line) => {
  const { findings } = diagnose(seen, environment);
  expect(findings).toMatchObject([{ kind, isFault: true }]);
  const lines = findings[0].remedies.map((remedy) => remedy.lines);
  expect(lines.join("\n")).toContain(line);

  const [name, value] = lines.find((each) => /^[A-Z_]+=/.test(each))?.split("=") ?? [];
  if (name && kind !== "address-hidden")
    expect(diagnose({ ...seen, hasSocketFailed: false }, { ...environment, [name]: value }).findings).toEqual([]);
});

test("a bare proxy_pass has all its faults named at once", () => {
  const seen = { ...proxied(), headers: { host: "127.0.0.1:2567" }, httpVersion: "1.0", hasSocketFailed: true };
  const kinds = diagnose(seen, {}).findings.map(({ kind }) => kind);
  expect(kinds).toEqual(["no-websockets", "host-hidden", "address-hidden", "wrong-scheme"]);
});

test.each([
  [LAN, {}, ON_LAN, 0],
  [proxied(), {}, "127.0.0.1", 1],
  [proxied(), { TRUST_PROXY: "3" }, VISITOR, 1],
  [via(`${VISITOR}, ${CDN}`), ONE, CDN, 2],
])(
  "it gives the address that limits count by, and the number of proxies (%#)",
  (seen, environment, address, proxies) => {
    expect(diagnose(seen, environment)).toMatchObject({ address, proxies });
  },
);
