import { Radio } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { reloadIfOutdated } from "../../platform/release.ts";
import { Button } from "../../ui/button.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import type { BroadcastDialog, BroadcastProps } from "./broadcast-dialog.tsx";

/** Opens the links for an audience and, for whoever is in charge, its settings. Their code is fetched on the press. */
export function BroadcastButton(props: BroadcastProps): JSX.Element {
  const [loaded, setLoaded] = useState<{ BroadcastDialog: typeof BroadcastDialog }>();
  const open = (): Promise<void> => reloadIfOutdated(import("./broadcast-dialog.tsx")).then(setLoaded, toastFailure);
  return (
    <>
      <Button small icon={Radio} label={t("broadcast.title")} onClick={open} />
      {loaded && <loaded.BroadcastDialog {...props} onClose={() => setLoaded(undefined)} />}
    </>
  );
}
