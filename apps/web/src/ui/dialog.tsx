import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../platform/language/index.ts";
import { Button, IconButton, type ButtonProps } from "./button.tsx";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal that is open while it is mounted. The native element handles focus and Escape. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="stack">
        <div class="row spread">
          <h2 id={heading}>{title}</h2>
          <IconButton icon={X} label={t("action.close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The label of the confirming button. */
  yes: string;
  onYes: () => void;
}

/** Asks before something that cannot be undone. Its children say what would be lost. */
export function Confirm({ title, yes, onYes, onClose, children }: ConfirmProps): JSX.Element {
  function confirm(): void {
    onClose();
    onYes();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Button danger label={yes} onClick={confirm} />
      <Button label={t("action.cancel")} onClick={onClose} />
    </Dialog>
  );
}

type ConfirmButtonProps = ButtonProps & Omit<ConfirmProps, "title" | "onClose"> & { title?: string };

/** A button that asks before it acts. The dialog's title defaults to the button's label. */
export function ConfirmButton({
  label,
  title = label,
  yes,
  onYes,
  children,
  ...button
}: ConfirmButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button {...button} label={label} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm title={title} yes={yes} onYes={onYes} onClose={() => setAsking(false)}>
          {children}
        </Confirm>
      )}
    </>
  );
}
