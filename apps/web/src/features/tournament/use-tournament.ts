import { type ApiFailure } from "@tilerace/client";
import type { FormatName, Millis } from "@tilerace/engine";
import { TOURNAMENT_POLL_INTERVAL, type Control, type TournamentView } from "@tilerace/protocol";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { reasonOf } from "../../ui/toasts.tsx";
import { toastFailureIn } from "./failures.ts";

/** Polling stops after these failures. */
const PERMANENT_FAILURES: ApiFailure[] = ["no-such-tournament", "bad-code", "access-needed", "bad-token", "class-only"];

/** A tournament that has closed is read from the store, and changes only if someone in charge goes back to it. */
const CLOSED_POLL_INTERVAL: Millis = 15_000;

/** A tournament as it stands for this player. */
export interface Tournament extends TournamentView {
  code: string;
  /** Awaits a request, shows any refusal, and polls again. Resolves to whether it succeeded. */
  submit: (request: Promise<unknown>) => Promise<boolean>;
  send: (control: Control) => Promise<boolean>;
}

interface PollOptions {
  top?: number;
  live?: boolean;
  /** Stops polling, as while the entrant is racing. */
  isSuspended?: boolean;
}

/** Polls once a second, even after the end, as a name can still change. After a failure it keeps the last state. */
export function useTournament(
  code: string,
  { top, live, isSuspended }: PollOptions,
): { tournament?: Tournament; failure?: ApiFailure } {
  const [state, setState] = useState<{ tournament?: Tournament; failure?: ApiFailure }>({});
  const [refreshes, setRefreshes] = useState(0);

  useEffect(() => {
    if (isSuspended) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;
    let format: FormatName;
    async function submit(request: Promise<unknown>): Promise<boolean> {
      const isGranted = await request.then(() => true, toastFailureIn(format));
      setRefreshes((count) => count + 1);
      return isGranted === true;
    }
    // Apply the reply at once, because the next press may depend on it, as "+1 day" does.
    const show = ({ standings: _standings, ...reply }: TournamentView): void =>
      setState(({ tournament }) => ({ tournament: { ...tournament!, ...reply } }));
    const send = (control: Control): Promise<boolean> =>
      submit(api().call("POST tournaments/:code/control", { code, body: control }).then(show));

    async function poll(): Promise<void> {
      const started = performance.now();
      let wait: Millis | undefined = TOURNAMENT_POLL_INTERVAL;
      try {
        const view = await api().call("GET tournaments/:code", { code, top, live });
        format = view.format;
        if (isCurrent) setState({ tournament: { ...view, code, submit, send } });
        if (view.isClosed) wait = live ? CLOSED_POLL_INTERVAL : undefined;
      } catch (error) {
        const failure = reasonOf(error) ?? "offline";
        if (isCurrent) setState((before) => ({ ...before, failure }));
        if (PERMANENT_FAILURES.includes(failure)) wait = undefined;
      }
      if (isCurrent && wait) timer = setTimeout(poll, wait - (performance.now() - started));
    }
    void poll();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [top, live, isSuspended, refreshes]);

  return state;
}
