import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import type { Site } from "@tilerace/protocol";
import { Router, type Request } from "express";
import ipaddr from "ipaddr.js";
import type { Settings } from "../settings.ts";
import type { Services } from "../http/services.ts";

/** Left by Docker, Podman and Kubernetes. */
const CONTAINER_MARKS = ["/.dockerenv", "/run/.containerenv", "/run/secrets/kubernetes.io"];
/** Networks that lead to this machine's own containers and virtual machines. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|podman|cni)/i;

export function siteRoutes({ settings }: Services): Router {
  const knowsLan = !isInContainer();
  return Router().get("/site", (request, response) => {
    const { publicUrl, uploads, chat, publicRooms, timeZone, siteName: name, siteNotice: notice } = settings;
    const mayTell = knowsLan && isFromThisMachine(request);
    const lanUrls = mayTell ? lanUrlsOf(networkInterfaces(), settings, request.socket.localPort!) : [];
    const backupDays = settings.backups?.days ?? 0;
    response.json({
      publicUrl,
      lanUrls,
      uploads,
      chat,
      publicRooms,
      timeZone,
      backupDays,
      name,
      notice,
    } satisfies Site);
  });
}

/** A container sees only its own network, whose addresses are of no use to anyone. */
export function isInContainer(): boolean {
  return CONTAINER_MARKS.some((mark) => existsSync(mark));
}

/** The addresses at which others on the local network can reach the server. */
export function lanUrlsOf(
  interfaces: ReturnType<typeof networkInterfaces>,
  { host, basePath }: Pick<Settings, "host" | "basePath">,
  port: number,
): string[] {
  const listensOnAll = host === undefined || host === "0.0.0.0" || host === "::";
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => (VIRTUAL_INTERFACE.test(name) ? [] : addresses))
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && (listensOnAll || address === host))
    .filter(({ address }) => ipaddr.parse(address).range() !== "linkLocal")
    .map(({ address }) => `http://${address}:${port}${basePath}/`);
}

/** A proxy on this machine makes everyone arrive from loopback, so what it passes on must say the same. */
export function isFromThisMachine(request: Request): boolean {
  const forwarded = request.get("x-forwarded-for")?.split(",") ?? [];
  return [request.socket.remoteAddress ?? "", request.hostname ?? "", ...forwarded].every(isLoopback);
}

function isLoopback(name: string): boolean {
  const bare = name.replaceAll(/[[\]\s]/g, "");
  return bare === "localhost" || (ipaddr.isValid(bare) && ipaddr.process(bare).range() === "loopback");
}
