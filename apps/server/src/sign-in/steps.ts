import { ADDRESS_SIGN_IN_RATE, SIGN_IN_RATE } from "@tilerace/protocol";
import type { TokenHolder } from "../auth/requester.ts";
import { Refused } from "../http/refusal.ts";
import { createThrottle, type Throttle } from "../http/request-limits.ts";
import type { BaseServices } from "../http/services.ts";
import { secret } from "../secrets.ts";
import type { StepData, StepName } from "./step-queries.ts";

/** The steps of sign-ins that are under way. */
export class Steps {
  readonly #services: BaseServices;
  readonly #throttle: Throttle;

  constructor(services: BaseServices) {
    this.#services = services;
    this.#throttle = createThrottle(services.clock, SIGN_IN_RATE, ADDRESS_SIGN_IN_RATE);
  }

  /** Call it before a sign-in's first step. */
  begin(requester: TokenHolder): void {
    this.#throttle(requester);
  }

  async save<Name extends StepName>(
    name: Name,
    { key }: TokenHolder,
    data: StepData<Name>,
    ticket = secret(),
  ): Promise<string> {
    const { store, calendar } = this.#services;
    await store.signInSteps.saveStep({ name, ticket, key }, data, calendar.now());
    return ticket;
  }

  /** It refuses a ticket that is wrong, used, too old or another browser's, all alike. */
  async take<Name extends StepName>(name: Name, { key }: TokenHolder, ticket: string): Promise<StepData<Name>> {
    const { store, calendar } = this.#services;
    const data = await store.signInSteps.takeStep({ name, ticket, key }, calendar.now());
    if (data === undefined) throw new Refused(403, "sign-in-expired");
    return data as StepData<Name>;
  }
}
