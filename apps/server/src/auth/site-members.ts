import type { SignInScope } from "@tilerace/protocol";
import type { Request, Response } from "express";
import { Refused } from "../http/refusal.ts";
import type { BaseServices } from "../http/services.ts";
import { SiteCookie } from "./site-cookie.ts";
import { sourceOf } from "./requester.ts";
import { ROLES_MAX_AGE, type RoleCache } from "./roles.ts";

/**
 * Keeps for members what REQUIRE_SIGN_IN names. A member has signed in through the provider, or was let in by an
 * operator. A personal link or a passkey makes nobody a member, as a banned player could make another.
 */
export class SiteMembers {
  readonly #site: BaseServices["site"];
  readonly #roles: RoleCache;
  /** A picture, a download link and a broadcast's piece carry no token, so this holds the token's hash for them. */
  readonly #cookie: SiteCookie;

  constructor({ site, settings }: BaseServices, roles: RoleCache) {
    this.#site = site;
    this.#roles = roles;
    this.#cookie = new SiteCookie("member", settings.basePath, "api");
  }

  isRequiredFor(scope: SignInScope): boolean {
    const { requireSignIn } = this.#site.current;
    return requireSignIn.includes(scope) || requireSignIn.includes("site");
  }

  /** Whether the browser with this key may use what is in this scope. It throws if that cannot be known. */
  async allows(scope: SignInScope, key: string | undefined): Promise<boolean> {
    if (!this.isRequiredFor(scope)) return true;
    if (!key) return false;
    const { isMember, isStale } = await this.#roles.read(key, ROLES_MAX_AGE);
    if (isStale && !isMember) throw new Refused(503, "database-down");
    return isMember;
  }

  async require(scope: SignInScope, key: string): Promise<void> {
    if (!(await this.allows(scope, key))) throw new Refused(403, "sign-in-needed");
  }

  /** Whether the request may use the site at all. One with a token also sets or clears the cookie. */
  async admits(request: Request, response: Response): Promise<boolean> {
    if (!this.isRequiredFor("site")) return true;
    const [{ key }, cookie] = [sourceOf(request), this.#cookie.read(request)];
    const isMember = await this.allows("site", key ?? cookie);
    if (key && isMember && cookie !== key) this.#cookie.set(response, key);
    if (key && !isMember && cookie) this.#cookie.set(response, "", 0);
    return isMember;
  }
}
