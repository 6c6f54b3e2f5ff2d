import type { ComponentChildren, JSX } from "preact";

interface FormProps {
  class?: string;
  onSubmit: () => unknown;
  children: ComponentChildren;
}

/** A form that calls `onSubmit` instead of loading another page. */
export function Form({ class: className = "stack", onSubmit, children }: FormProps): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class={className} onSubmit={submit}>
      {children}
    </form>
  );
}

type TextInputProps = Omit<JSX.IntrinsicElements["input"], "type" | "role" | "list"> & {
  value: string;
  onText: (text: string) => void;
};

export function TextInput({ onText, ...attributes }: TextInputProps): JSX.Element {
  return <input type="text" dir="auto" {...attributes} onInput={(event) => onText(event.currentTarget.value)} />;
}

/** For a code or a key, which the browser must not complete or correct. */
export function CodeInput({ label, ...props }: TextInputProps & { label: string }): JSX.Element {
  const verbatim = { dir: undefined, autocomplete: "off", autocapitalize: "characters", spellcheck: false } as const;
  return <TextInput {...verbatim} aria-label={label} placeholder={label} {...props} />;
}
