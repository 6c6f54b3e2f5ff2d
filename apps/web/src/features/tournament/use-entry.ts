import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../platform/address.ts";
import { api, guest } from "../../platform/guest.ts";
import { failureTextIn } from "./failures.ts";
import type { Tournament } from "./use-tournament.ts";

export interface Entry {
  /** The form for a name is due, in place of the lobby. */
  isAskingName: boolean;
  /** Why the last try was refused. */
  problem?: string;
  /** Enters under the guest's name. */
  join: () => Promise<void>;
  /** The same, but first asks for a name where one is wanted. */
  enter: () => void;
}

/** A lesson or homework with no class. Its teacher has only the names to tell her pupils by. */
function wantsName({ class: forClass, format, settings }: Tournament): boolean {
  return !forClass && (format === "challenge" || settings?.board.deck !== undefined || settings?.asksNames === true);
}

/** Where no name is wanted, it joins on opening, and again when the lock is lifted. */
export function useEntry(tournament: Tournament | undefined): Entry {
  const [problem, setProblem] = useState<string>();
  const [hasAskedToEnter, setAskedToEnter] = useState(false);

  async function join(): Promise<void> {
    const { code, format, submit } = tournament!;
    const { name, avatar } = guest();
    setProblem(undefined);
    await submit(
      api()
        .call("POST tournaments/:code/join", { code, body: { name, avatar } })
        .catch((error: unknown) => setProblem(failureTextIn(format, error))),
    );
  }

  useEffect(() => {
    if (!tournament) return;
    const { code, me, role, phase, isRemoved, settings, format } = tournament;
    if (me || role || isRemoved || phase === "over") return;
    if (settings?.seats === "closed" && format !== "challenge") return navigate(`t/${code}/watch`, "replaceState");
    if (wantsName(tournament)) setProblem(undefined);
    else void join();
  }, [tournament !== undefined, tournament?.settings?.locked]);

  function isAskingName(): boolean {
    if (!tournament || !wantsName(tournament)) return false;
    const { me, role, phase, format } = tournament;
    const isOpen = phase === "waiting" || (phase === "running" && format !== "knockout");
    // Homework's page has no other way back in.
    const isOutside = !me || (me.hasLeft === true && format === "challenge");
    return isOpen && isOutside && (!role || hasAskedToEnter);
  }

  const enter = (): void => (wantsName(tournament!) ? setAskedToEnter(true) : void join());
  return { isAskingName: isAskingName(), problem, join, enter };
}
