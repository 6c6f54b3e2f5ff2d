import { existsSync } from "node:fs";
import type { networkInterfaces } from "node:os";
import type { Request } from "express";
import ipaddr from "ipaddr.js";
import type { Settings } from "../settings.ts";

/** Files left by Docker, Podman and Kubernetes. */
const CONTAINER_MARKS = ["/.dockerenv", "/run/.containerenv", "/run/secrets/kubernetes.io"];
/** Networks that lead to this machine's own containers and virtual machines. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|podman|cni)/i;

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

/** Behind a local proxy every request comes from loopback, so the forwarded addresses must be loopback too. */
export function isFromThisMachine(request: Request): boolean {
  const forwarded = request.get("x-forwarded-for")?.split(",") ?? [];
  return [request.socket.remoteAddress ?? "", request.hostname ?? "", ...forwarded].every(isLoopback);
}

function isLoopback(name: string): boolean {
  const bare = name.replaceAll(/[[\]\s]/g, "");
  return bare === "localhost" || (ipaddr.isValid(bare) && ipaddr.process(bare).range() === "loopback");
}
