import type { Rate } from "@tilerace/protocol";
import type { Request } from "express";
import ipaddr from "ipaddr.js";
import QuickLRU from "quick-lru";
import { Allowance } from "../match/allowance.ts";

const ADDRESSES_REMEMBERED = 50_000;

/** One allowance for each address that requests come from. Behind a proxy, TRUST_PROXY decides what that is. */
export class AddressLimit {
  readonly #rate: Rate;
  readonly #allowances = new QuickLRU<string, Allowance>({ maxSize: ADDRESSES_REMEMBERED });

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  of(request: Request): Allowance {
    const network = networkOf(request.ip ?? "");
    const allowance = this.#allowances.get(network) ?? new Allowance(this.#rate);
    this.#allowances.set(network, allowance);
    return allowance;
  }
}

/** One home has a whole /64 of IPv6 addresses to choose from. */
function networkOf(ip: string): string {
  if (!ipaddr.isValid(ip)) return ip.replace(/:\d+$/, "");
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}
