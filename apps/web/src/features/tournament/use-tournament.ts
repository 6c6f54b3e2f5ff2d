import { ApiError, type ApiFailure } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import { TOURNAMENT_POLL_INTERVAL, type Control, type TournamentView } from "@tilerace/protocol";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { toastFailure } from "../../ui/toasts.tsx";

/** Asking again would not help. */
const PERMANENT_FAILURES: ApiFailure[] = ["no-such-tournament", "bad-code", "access-needed", "bad-token"];

/** A tournament that has closed is read from the store, and changes only if someone in charge goes back to it. */
const CLOSED_POLL_INTERVAL: Millis = 15_000;

/** A tournament as it stands for this player. */
export interface Tournament extends TournamentView {
  code: string;
  /** Makes a request, tells of any refusal, and looks again. Gives whether it was granted. */
  submit: (request: Promise<unknown>) => Promise<boolean>;
  send: (control: Control) => Promise<boolean>;
}

interface PollOptions {
  top?: number;
  live?: boolean;
  /** While they race, an entrant's page has no need to ask. */
  isSuspended?: boolean;
}

/** Asks once a second, also after the end, as a name can still change. While the server is away, the last answer stays, beside the failure. */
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
    async function submit(request: Promise<unknown>): Promise<boolean> {
      const isGranted = await request.then(() => true, toastFailure);
      setRefreshes((count) => count + 1);
      return isGranted === true;
    }
    // The next press may build on the reply, as "+1 day" does.
    const show = ({ standings: _standings, ...reply }: TournamentView): void =>
      setState(({ tournament }) => ({ tournament: { ...tournament!, ...reply } }));
    const send = (control: Control): Promise<boolean> =>
      submit(api().call("POST tournaments/:code/control", { code, body: control }).then(show));

    async function poll(): Promise<void> {
      const started = performance.now();
      let wait: Millis | undefined = TOURNAMENT_POLL_INTERVAL;
      try {
        const view = await api().call("GET tournaments/:code", { code, top, live });
        if (isCurrent) setState({ tournament: { ...view, code, submit, send } });
        if (view.isClosed) wait = live ? CLOSED_POLL_INTERVAL : undefined;
      } catch (error) {
        const failure = error instanceof ApiError ? error.reason : "offline";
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
