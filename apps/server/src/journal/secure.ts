import type { Millis } from "@tilerace/engine";
import type { Clock } from "@tilerace/protocol";
import type { Entry } from "./entry.ts";
import type { Journal } from "./journal.ts";

/** What waits for the journal goes on after this long, even if the journal does not have it yet. */
const LONGEST_WAIT: Millis = 500;

/** Resolves once a room or a tournament as it stands would outlive a crash, unless the database is slow or down. */
export function secure(entry: Entry, { journal, clock }: { journal: Journal; clock: Clock }): Promise<void> {
  return new Promise((resolve) => {
    const cancel = clock.after(LONGEST_WAIT, resolve);
    void journal.secure(entry).then(cancel).then(resolve);
  });
}
