import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../platform/language/index.ts";
import { Dialog } from "./dialog.tsx";
import { toast } from "./toasts.tsx";
import { Button } from "./button.tsx";

/** Uses `execCommand`, because the clipboard API is missing over plain http, as on a LAN. */
function copy(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only when something is selected.
  getSelection()?.selectAllChildren(document.activeElement ?? document.body);
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection()?.removeAllRanges();
  return isCopied;
}

export function CopyButton({ text, label, isSmall }: { text: string; label: string; isSmall?: boolean }): JSX.Element {
  const [hasFailed, setFailed] = useState(false);
  const onCopy = (): void => (copy(text) ? toast(t("action.copied")) : setFailed(true));
  return (
    <>
      <Button small={isSmall} icon={Copy} label={label} onClick={onCopy} />
      {hasFailed && (
        <Dialog title={label} onClose={() => setFailed(false)}>
          <p>{t("action.copyByHand")}</p>
          <textarea readOnly aria-label={label} value={text} onFocus={(event) => event.currentTarget.select()} />
        </Dialog>
      )}
    </>
  );
}
