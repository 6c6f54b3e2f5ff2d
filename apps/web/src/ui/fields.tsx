import type { Signal } from "@preact/signals";
import type { Millis } from "@tilerace/engine";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../platform/language/index.ts";
import styles from "./fields.module.css";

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

/** The props that make a field show and change a signal. */
export function boundTo<Value>(signal: Signal<Value>): Omit<FieldProps<Value>, "label"> {
  return { value: signal.value, onChange: (value) => (signal.value = value) };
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

/** "None", which is 0, and then a range of numbers. */
export function noneOr(from: number, to: number, labelOf: (value: number) => string = String): Option<number>[] {
  const options = numbers(from, to).map(({ value }) => ({ value, label: labelOf(value) }));
  return [{ value: 0, label: t("settings.none") }, ...options];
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

/** `text` describes the value, where the number alone is unclear. `onSet` fires when the slider is released. */
export function Slider(
  props: FieldProps<number> & { min: number; max: number; step: number; text?: string; onSet?: () => void },
): JSX.Element {
  const { label, text, onChange, onSet, ...range } = props;
  return (
    <label class="field">
      <span>
        {label}{" "}
        {text && (
          <small class="quiet" aria-hidden>
            {text}
          </small>
        )}
      </span>
      <input
        type="range"
        {...range}
        aria-valuetext={text}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        onChange={onSet}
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
    <div role="group" aria-label={label} class={options[0]?.picture ? styles.cards : styles.segments}>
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

/** Long enough for the server to answer, so that accepted text does not flicker. */
const REVERT_DELAY: Millis = 1000;

/**
 * Calls `onChange` on Enter or blur. Renders do not overwrite what is being typed. If the text does not come back as
 * `value`, it was refused, and the field reverts.
 */
export function TextField({
  label,
  value,
  placeholder,
  disabled,
  onChange,
}: FieldProps<string> & { placeholder?: string; disabled?: boolean }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current!.value = value;
  }, [value, disabled]);

  const [isSubmitted, setSubmitted] = useState(false);
  useLayoutEffect(() => {
    if (!isSubmitted) return undefined;
    const timer = setTimeout(() => (input.current!.value = value), REVERT_DELAY);
    return () => clearTimeout(timer);
  }, [isSubmitted, value]);

  function submit(text: string): void {
    setSubmitted(true);
    onChange(text);
  }

  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={input}
        type="text"
        dir="auto"
        autocomplete="off"
        placeholder={placeholder}
        disabled={disabled}
        onInput={() => setSubmitted(false)}
        onChange={(event) => submit(event.currentTarget.value)}
      />
    </label>
  );
}

interface FoldProps {
  title: string;
  class?: string;
  open?: boolean;
  children: ComponentChildren;
}

/** A group of fields that is collapsed under its title. */
export function Fold({ title, children, ...attributes }: FoldProps): JSX.Element {
  return (
    <details {...attributes}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
