import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../platform/language/index.ts";
import { Dialog } from "./dialog.tsx";
import { toast } from "./toasts.tsx";

/** The clipboard API is missing over plain http, where a LAN party lives. The older command works everywhere. */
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
  return (
    <>
      <button
        type="button"
        class={isSmall ? "button small" : "button"}
        onClick={() => (copy(text) ? toast(t("action.copied")) : setFailed(true))}
      >
        <Copy aria-hidden />
        {label}
      </button>
      {hasFailed && (
        <Dialog title={label} onClose={() => setFailed(false)}>
          <p>{t("action.copyByHand")}</p>
          <textarea readOnly aria-label={label} value={text} onFocus={(event) => event.currentTarget.select()} />
        </Dialog>
      )}
    </>
  );
}
