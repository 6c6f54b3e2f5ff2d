import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../../ui/notice.tsx";
import { failureText } from "../../ui/toasts.tsx";

interface Submit {
  /** It does nothing while the last request is on its way. */
  submit: () => Promise<void>;
  isBusy: boolean;
  /** Why the last request failed. A toast would be hidden behind a dialog. */
  problem: JSX.Element | false;
}

export function useSubmit(send: () => Promise<unknown>): Submit {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();

  async function submit(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    await send().catch(setError);
    setBusy(false);
  }

  return { submit, isBusy, problem: error !== undefined && <Problem>{failureText(error)}</Problem> };
}
