import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface FileButtonProps {
  class: string | undefined;
  icon: LucideIcon;
  label: string;
  accept: string;
  onFile: (file: File) => unknown;
}

export function FileButton({ class: className, icon: Icon, label, accept, onFile }: FileButtonProps): JSX.Element {
  return (
    <label class={className} title={label}>
      <Icon aria-hidden />
      <span>{label}</span>
      <input
        class="visually-hidden"
        type="file"
        accept={accept}
        aria-label={label}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          // So that the same file can be chosen again.
          input.value = "";
        }}
      />
    </label>
  );
}
