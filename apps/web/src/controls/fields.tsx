import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export interface Option<Value> {
  value: Value;
  label: string;
  picture?: ComponentChildren;
}

export function Select<Value extends string | number>(
  props: FieldProps<Value> & { options: Option<Value>[] },
): JSX.Element {
  const { label, value, options, onChange } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]!.value)}
      >
        {options.map((option) => (
          <option key={option.value} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function numbers(from: number, to: number): Option<number>[] {
  return Array.from({ length: to - from + 1 }, (_, index) => ({ value: from + index, label: String(from + index) }));
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A few options side by side, as cards if they have pictures. */
export function Choice<Value extends string>(
  props: Omit<FieldProps<Value>, "value"> & { value: Value | undefined; options: Option<Value>[] },
): JSX.Element {
  const { label, value, options, onChange } = props;
  return (
    <div role="group" aria-label={label} class={options[0]?.picture ? "cards" : "segments"}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.picture}
          <span>{option.label}</span>
        </button>
      ))}
    </div>
  );
}

/** Reports on Enter or on leaving the field. Until then the text is the typist's, whatever else is redrawn. */
export function TextField({
  label,
  value,
  placeholder,
  onChange,
}: FieldProps<string> & { placeholder?: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current!.value = value;
  }, [value]);
  return (
    <label class="field">
      {label}
      <input
        ref={input}
        type="text"
        dir="auto"
        autocomplete="off"
        placeholder={placeholder}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
