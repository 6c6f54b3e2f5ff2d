import type { IncomingHttpHeaders } from "node:http";
import type { ProxyDiagnosis, ProxyFinding } from "@tilerace/protocol";
import ipaddr from "ipaddr.js";
import { bareAddressOf, trustOf } from "../limits/address.ts";
import { isOwnOrigin } from "../limits/origin.ts";
import type { Settings } from "../settings.ts";

/** What the operator's request and browser show. */
export interface Observation {
  /** The site's root, as the browser has it. */
  site: URL;
  hasSocketFailed: boolean;
  /** The address at the other end of the connection. */
  peer: string;
  headers: IncomingHttpHeaders;
  httpVersion: string;
  isInContainer: boolean;
}

type ProxySettings = Pick<Settings, "trustProxy" | "publicUrl" | "host">;

interface Facts extends Observation, ProxySettings {
  /** The addresses that the request has passed, from the server's peer back to the visitor. */
  hops: string[];
  /** How many of those, from the first on, TRUST_PROXY covers. */
  trusted: number;
  proxies: number;
}

type Remedy = ProxyFinding["remedies"][number];

const PROXY_HEADERS = ["x-forwarded-for", "x-forwarded-proto", "x-forwarded-host", "x-real-ip", "forwarded", "via"];
const LOCAL_NAME = /^[^.]+$|\.(local|lan|home|internal|home\.arpa)$/;
const SHARED_LIMITS = "So all visitors count as one, and share one address's limits.";
const FORGED_ADDRESS = "So a visitor can claim any address, and get round the limits on guesses.";

const setting = (lines: string, advice = "Set this, and restart Tilerace"): Remedy => ({ advice, lines });
const nginx = (lines: string): Remedy => ({ advice: "In nginx, beside proxy_pass", lines });
const caddy = (lines: string): Remedy => ({ advice: "In Caddy, inside reverse_proxy", lines });
const APPEND_ADDRESS = nginx("proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;");

/** Judges the proxy's set-up and the settings from one request. */
export function diagnoseProxy(observation: Observation, settings: ProxySettings): ProxyDiagnosis {
  const forwarded = listIn(observation.headers["x-forwarded-for"]).toReversed();
  const hops = [observation.peer, ...forwarded];
  const isTrusted = trustOf(settings);
  const firstUntrusted = hops.findIndex((hop, index) => !isTrusted(hop, index));
  const trusted = firstUntrusted === -1 ? hops.length : firstUntrusted;
  // Private addresses beyond a public one are inside the visitor's own network, which has a proxy of its own.
  const visitor = forwarded.findLastIndex(isPublic) + 1 || forwarded.length;
  const proxies = visitor || Number(hasPassedProxy(observation));

  const facts: Facts = { ...observation, ...settings, hops: hops.map(bareAddressOf), trusted, proxies };
  const findings = [checkSockets, checkHost, checkTrust, checkScheme, checkPublicUrl].map((check) => check(facts));
  const address = facts.hops[Math.min(trusted, forwarded.length)]!;
  return { address, proxies, findings: findings.filter((finding) => finding !== undefined) };
}

/** The server has no TLS and no browser speaks HTTP/1.0, so those show a proxy that adds no header. */
function hasPassedProxy({ site, headers, httpVersion }: Observation): boolean {
  const isHostChanged = URL.parse(`${site.protocol}//${headers.host}`)?.host !== site.host;
  const hasHeader = PROXY_HEADERS.some((name) => name in headers);
  return hasHeader || isHostChanged || site.protocol === "https:" || httpVersion === "1.0";
}

/** As the server would judge a socket from this page. */
function knowsOrigin({ site, headers: { host, "x-forwarded-host": forwarded }, publicUrl }: Facts): boolean {
  return isOwnOrigin({ headers: { origin: site.origin, host, "x-forwarded-host": forwarded } }, { publicUrl });
}

function checkSockets(facts: Facts): ProxyFinding | undefined {
  // With HTTP/1.0 no upgrade can pass. Otherwise a hidden host is enough to explain the failure.
  if (!facts.hasSocketFailed || (!knowsOrigin(facts) && facts.httpVersion !== "1.0")) return undefined;
  const advice =
    facts.proxies > 0
      ? "The proxy must pass WebSockets on. Caddy does so unless a header_up line removes Upgrade or Connection."
      : "No proxy shows in the request, so look for a firewall or a browser extension that blocks WebSockets.";
  const upgrade = [
    "proxy_http_version 1.1;",
    "proxy_set_header Upgrade $http_upgrade;",
    "proxy_set_header Connection $http_connection;",
  ];
  return {
    kind: "no-websockets",
    isFault: true,
    title: "WebSockets do not get through",
    detail: `This page reaches the server, but could open no WebSocket to it. So nobody here can join a room. ${advice}`,
    remedies: facts.proxies > 0 ? [nginx(upgrade.join("\n"))] : [],
  };
}

function checkHost(facts: Facts): ProxyFinding | undefined {
  if (knowsOrigin(facts)) return undefined;
  const { site, headers } = facts;
  return {
    kind: "host-hidden",
    isFault: true,
    title: "The proxy hides the site's name",
    detail: `Your browser asked for ${site.host}, but the server was told ${headers.host}. So it refuses players with "wrong-origin".`,
    remedies: [
      nginx("proxy_set_header Host $http_host;"),
      caddy("header_up Host {hostport}"),
      setting(`PUBLIC_URL=${site.href}`, "Or set this, and restart Tilerace"),
    ],
  };
}

function checkTrust(facts: Facts): ProxyFinding | undefined {
  const { trustProxy, hops, trusted, proxies } = facts;
  if (proxies === 0) return trusted > 0 ? trustsNoProxy(facts) : undefined;
  const given = `TRUST_PROXY is ${String(trustProxy)}`;
  const isCount = typeof trustProxy === "number";
  const enough = setting(
    `TRUST_PROXY=${isCount ? proxies : [...new Set([...trustProxy, ...hops.slice(trusted, proxies)])].join()}`,
  );

  if (hops.length === 1) {
    return {
      kind: "address-hidden",
      isFault: true,
      title: "The proxy hides visitors' addresses",
      detail: `This request came through a proxy at ${hops[0]}, with no X-Forwarded-For header. ${SHARED_LIMITS}`,
      remedies: [
        APPEND_ADDRESS,
        ...(trusted > 0 ? [] : [{ ...enough, advice: "Then set this, and restart Tilerace" }]),
      ],
    };
  }
  const passed = `this request came from ${hops[proxies]} through ${proxies === 1 ? "1 proxy" : `${proxies} proxies`}`;
  if (trusted < proxies) {
    return {
      kind: "trusts-too-few",
      isFault: true,
      title: "TRUST_PROXY leaves out a proxy",
      detail: `${given}, but ${passed}, and the server takes the proxy at ${hops[trusted]} for the visitor. ${SHARED_LIMITS}`,
      remedies: [{ ...enough, advice: "If every visitor comes this way, set this, and restart Tilerace" }],
    };
  }
  if (trusted < hops.length || (!isCount && isLoopback(hops.at(-1)!))) return undefined;
  const advice = "If there are more proxies, an inner one drops what the outer one said.";
  return {
    kind: "trusts-too-many",
    // A proxy that replaces the header, as Caddy does, makes a wide list harmless.
    isFault: isCount,
    title: isCount ? "TRUST_PROXY counts too many proxies" : "TRUST_PROXY covers your own address too",
    detail: isCount
      ? `${given}, but ${passed}. ${FORGED_ADDRESS}`
      : `${given}, and ${passed}. Unless the proxy replaces X-Forwarded-For, visitors on your network can claim any address.`,
    remedies: [
      setting(`TRUST_PROXY=${proxies}`),
      ...(isCount
        ? [
            { ...APPEND_ADDRESS, advice: `${advice} In nginx` },
            { advice: "Or in Caddy, inside reverse_proxy", lines: "trusted_proxies private_ranges" },
          ]
        : []),
    ],
  };
}

function trustsNoProxy({ site, host = "", trustProxy, isInContainer }: Facts): ProxyFinding {
  // On its own machine, the operator can go round a proxy that nobody else can. A container cannot see its published port.
  const mayBeClosed = isLoopback(site.hostname) && (isLoopback(host) || isInContainer || Array.isArray(trustProxy));
  const seen = `TRUST_PROXY is ${String(trustProxy)}, but this request came through no proxy.`;
  return {
    kind: "trusts-no-proxy",
    isFault: !mayBeClosed,
    title: mayBeClosed ? "This request did not pass your proxy" : "TRUST_PROXY is set, with no proxy in front",
    detail: `${seen} ${mayBeClosed ? "To check the proxy, open this page at the address that players use." : FORGED_ADDRESS}`,
    remedies: [
      setting("TRUST_PROXY=0", "If there is no proxy, set this, and restart Tilerace"),
      ...(mayBeClosed ? [] : [setting("HOST=127.0.0.1", "If there is one on this machine, close the way round it")]),
    ],
  };
}

function checkScheme({ site, headers }: Facts): ProxyFinding | undefined {
  const [said] = listIn(headers["x-forwarded-proto"]);
  const scheme = site.protocol.slice(0, -1);
  if ((said ?? "http") === scheme) return undefined;
  const seen = said ? `X-Forwarded-Proto says ${said}` : "the proxy sends no X-Forwarded-Proto header";
  const effect = scheme === "https" ? "cookies are not marked Secure" : "browsers may drop the site's cookies";
  return {
    kind: "wrong-scheme",
    isFault: true,
    title: `The proxy does not say ${scheme}`,
    detail: `Your browser uses ${scheme}, but ${seen}. So ${effect}.`,
    // An inner proxy's own scheme is http, whatever the browser's is.
    remedies: [
      nginx(`proxy_set_header X-Forwarded-Proto ${said ? scheme : "$scheme"};`),
      caddy(`header_up X-Forwarded-Proto ${scheme}`),
    ],
  };
}

function checkPublicUrl(facts: Facts): ProxyFinding | undefined {
  const { site, publicUrl } = facts;
  if (publicUrl === undefined || publicUrl === site.href) return undefined;
  const isFault = isWrongAddress(new URL(publicUrl), facts);
  const seen = `You are at ${site.href}, but invitations, QR codes and link previews lead to ${publicUrl}.`;
  const remedy = setting(
    `PUBLIC_URL=${site.href}`,
    "If players use the address that you do, set this, and restart Tilerace",
  );
  return {
    kind: "public-url",
    isFault,
    title: isFault ? "PUBLIC_URL is not this site's address" : "You are not at PUBLIC_URL",
    detail: isFault ? seen : `${seen} To check that address, open this page there.`,
    remedies: isLoopback(site.hostname) ? [] : [remedy],
  };
}

/** An operator may rightly come by a local address, while players use a public one. */
function isWrongAddress({ hostname }: URL, { site, proxies, trustProxy }: Facts): boolean {
  if (isLoopback(site.hostname)) return false;
  if (isLoopback(hostname)) return true;
  if (proxies === 0 && trustProxy !== 0) return false;
  if (hostname === site.hostname || (isPrivate(hostname) && isPrivate(site.hostname))) return true;
  return rangeOf(site.hostname) ? isPublic(site.hostname) : !LOCAL_NAME.test(site.hostname);
}

function listIn(header: string | string[] | undefined): string[] {
  return String(header ?? "")
    .split(/[\s,]+/)
    .filter(Boolean);
}

/** Undefined for a name. */
function rangeOf(host: string): string | undefined {
  const address = bareAddressOf(host);
  return ipaddr.isValid(address) ? ipaddr.parse(address).range() : undefined;
}

function isLoopback(host: string): boolean {
  return /(^|\.)localhost$/.test(host) || rangeOf(host) === "loopback" || rangeOf(host) === "unspecified";
}

function isPrivate(host: string): boolean {
  return ["private", "uniqueLocal", "linkLocal"].includes(rangeOf(host) ?? "");
}

function isPublic(host: string): boolean {
  const range = rangeOf(host);
  return range !== undefined && range !== "carrierGradeNat" && !isPrivate(host) && !isLoopback(host);
}
