import { ApiError, type ApiFailure } from "@tilerace/client";
import { SUMMARY_EVERY, type Control, type TournamentView } from "@tilerace/protocol";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../browser/guest.ts";
import { toastFailure } from "../../controls/toasts.tsx";

/** Asking again would not help. */
const FINAL: ApiFailure[] = ["no-such-tournament", "bad-code", "access-needed", "bad-token"];

/** A tournament as it stands for this player. */
export interface Tournament extends TournamentView {
  code: string;
  /** Makes a request, tells of any refusal, and looks again. */
  ask: (request: Promise<unknown>) => Promise<void>;
  send: (control: Control) => void;
}

interface PollOptions {
  top?: number;
  live?: boolean;
  /** While they race, an entrant's page has no need to ask. */
  isResting?: boolean;
}

/** Asks once a second. While the server is away, the last answer stays, beside the failure. */
export function useTournament(
  code: string,
  { top, live, isResting }: PollOptions,
): { tournament?: Tournament; failure?: ApiFailure } {
  const [state, setState] = useState<{ tournament?: Tournament; failure?: ApiFailure }>({});
  const [looks, setLooks] = useState(0);

  useEffect(() => {
    if (isResting) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    const ask = (request: Promise<unknown>): Promise<void> =>
      request.catch(toastFailure).then(() => setLooks((count) => count + 1));
    const send = (control: Control): void => void ask(api().control(code, control));

    async function look(): Promise<void> {
      const started = performance.now();
      let isLast: boolean;
      try {
        const view = await api().tournament(code, { top, live });
        if (isWanted) setState({ tournament: { ...view, code, ask, send } });
        isLast = view.phase === "over";
      } catch (error) {
        const failure = error instanceof ApiError ? error.reason : "offline";
        if (isWanted) setState((before) => ({ ...before, failure }));
        isLast = FINAL.includes(failure);
      }
      if (isWanted && !isLast) timer = setTimeout(look, SUMMARY_EVERY - (performance.now() - started));
    }
    void look();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [top, live, isResting, looks]);

  return state;
}
