import { storedSignal, tabStorage } from "../platform/storage.ts";

/** Where this tab goes on once it is back from the provider. Undefined unless it has left for there. */
export const afterProvider = storedSignal<string | undefined>("after-provider", undefined, tabStorage);
