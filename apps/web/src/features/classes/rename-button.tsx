import { Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Form, TextInput } from "../../ui/form.tsx";
import { useSubmit } from "./use-submit.tsx";

interface RenameProps {
  /** Of the button and its dialog, where "Rename" would not say whom. */
  title?: string;
  /** The label of the name's field. */
  label: string;
  name: string;
  rename: (name: string) => Promise<unknown>;
}

export function RenameButton({ title = t("classes.rename"), ...props }: RenameProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Pencil} label={title} onClick={() => setOpen(true)} />
      {isOpen && <RenameDialog {...props} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}

function RenameDialog({
  title,
  label,
  name,
  rename,
  onClose,
}: Required<RenameProps> & { onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState(name);
  const { submit, isBusy, problem } = useSubmit(() => rename(typed).then(onClose));
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={submit}>
        <TextInput autofocus required autocomplete="off" aria-label={label} value={typed} onText={setTyped} />
        {problem}
        <Button primary label={t("classes.save")} aria-busy={isBusy} />
      </Form>
    </Dialog>
  );
}
