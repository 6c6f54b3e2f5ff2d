import { FileUp, X } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../platform/language/index.ts";
import { IconButton } from "./button.tsx";
import { FileButton } from "./file-button.tsx";
import { useDroppedFile } from "./use-dropped-file.ts";
import styles from "./list-box.module.css";

interface ListBoxProps {
  placeholder: string;
  /** Says which files can be dropped. */
  hint: string;
  pasted: string;
  onPaste: (text: string) => void;
  file: File | undefined;
  onFile: (file: File | undefined) => void;
}

/** Where a list is pasted, or its file is chosen or dropped. */
export function ListBox({ placeholder, hint, pasted, onPaste, file, onFile }: ListBoxProps): JSX.Element {
  useDroppedFile(onFile);
  if (file) {
    return (
      <div class="row spread">
        <b dir="auto">{file.name}</b>
        <IconButton icon={X} label={t("lists.removeFile")} onClick={() => onFile(undefined)} />
      </div>
    );
  }
  return (
    <>
      <textarea
        class={styles.text}
        aria-label={t("lists.paste")}
        placeholder={placeholder}
        spellcheck={false}
        autocapitalize="off"
        value={pasted}
        onInput={(event) => onPaste(event.currentTarget.value)}
      />
      <div class="row wrap">
        <FileButton
          class="button"
          icon={FileUp}
          label={t("action.chooseFile")}
          accept=".csv,.tsv,.txt,.xlsx,text/*"
          onFile={onFile}
        />
        <small class="quiet">{hint}</small>
      </div>
    </>
  );
}
