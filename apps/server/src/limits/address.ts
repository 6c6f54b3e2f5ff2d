import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import express, { type Request } from "express";
import ipaddr from "ipaddr.js";
import type { Quota, Settings } from "../settings.ts";

const TAG_DIGITS = 5;

/** The address that limits count by. Behind a proxy, TRUST_PROXY decides whose address a request has. */
export function addressOf(request: Request): string {
  return networkOf(request.ip ?? "");
}

/**
 * A short hash that is stored in place of an address. Thousands of addresses share each tag, so it cannot be reversed,
 * but two visitors collide only once in a million.
 */
export function tagOf(address: string): string {
  return createHash("sha256").update(address).digest("hex").slice(0, TAG_DIGITS);
}

/** A quota for what a request from this address stores. */
export function quotaFor(address: string, quota: Quota): Quota {
  return { ...quota, addressTag: tagOf(address) };
}

/** A socket's upgrade never reaches Express, so this applies Express's `trust proxy` rules to it. */
export function upgradeAddresses({ trustProxy }: Settings): (upgrade: IncomingMessage) => string {
  const app = express().set("trust proxy", trustProxy);
  return ({ headers, socket }) =>
    addressOf(Object.create(app.request, { headers: { value: headers }, socket: { value: socket } }));
}

/** Express's test of whether an address is a trusted proxy's. The server's own peer is hop 0. */
export function trustOf({ trustProxy }: Pick<Settings, "trustProxy">): (address: string, hop: number) => boolean {
  return express().set("trust proxy", trustProxy).get("trust proxy fn");
}

/** Drops the port that some proxies add, and writes IPv4 as IPv4. What is no address stays as it is. */
export function bareAddressOf(ip: string): string {
  const bare = /^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/.exec(ip);
  const text = bare?.[1] ?? bare?.[3] ?? ip;
  return ipaddr.isValid(text) ? ipaddr.process(text).toString() : text;
}

/** Reduces IPv6 to its /64 prefix, since one home has a whole /64. */
export function networkOf(ip: string): string {
  const address = bareAddressOf(ip);
  return ipaddr.IPv6.isValid(address) ? ipaddr.IPv6.parse(address).parts.slice(0, 4).join(":") : address;
}
