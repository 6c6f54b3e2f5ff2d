import { signal } from "@preact/signals";
import { ApiError, type ApiFailure } from "@tilerace/client";
import type { JSX } from "preact";
import { loadTexts, t } from "../platform/language/index.ts";
import { readingTime } from "../platform/language/reading-time.ts";
import { Emoji } from "./emoji.tsx";
import styles from "./toasts.module.css";

const MAX_VISIBLE_TOASTS = 2;
const MIN_DISPLAY_TIME = 2000;

interface Toast {
  id: number;
  text: string;
  emoji?: string;
}

const toasts = signal<Toast[]>([]);
const announcement = signal("");
let lastId = 0;

/** Shows a message for a moment, and reads it to a screen reader. Presses pass through it to the board. */
export function toast(text: string, emoji?: string): void {
  const id = ++lastId;
  toasts.value = [...toasts.peek().filter((each) => each.text !== text), { id, text, emoji }].slice(
    -MAX_VISIBLE_TOASTS,
  );
  setTimeout(
    () => (toasts.value = toasts.peek().filter((each) => each.id !== id)),
    MIN_DISPLAY_TIME + readingTime(text),
  );
}

export function clearToasts(): void {
  toasts.value = [];
}

/** Speaks to screen readers only, for things that sighted players see on the board. */
export function announce(text: string): void {
  announcement.value = text;
}

/** The message for a refusal. Any other error is logged, and shown as being offline. */
export function failureText(error: unknown): string {
  if (error instanceof ApiError) return t(`refusal.${error.reason}`);
  console.warn(error);
  return t("refusal.offline");
}

/** The server's reason, if the error is a refusal. */
export function reasonOf(error: unknown): ApiFailure | undefined {
  return error instanceof ApiError ? error.reason : undefined;
}

export function toastFailure(error: unknown): void {
  // The home page's own texts say only that the server is out of reach.
  const isRefusal = error instanceof ApiError && error.reason !== "offline";
  if (!isRefusal) return toast(failureText(error));
  loadTexts("play").then(() => toast(failureText(error)), toastFailure);
}

export function Toasts(): JSX.Element {
  return (
    <div role="status" aria-atomic="false" class={`stack ${styles.toasts}`}>
      {toasts.value.map(({ id, text, emoji }) => (
        <p key={id} class={`row ${styles.toast}`} data-part="toast">
          {emoji && <Emoji name={emoji} />}
          {text}
        </p>
      ))}
      <p class="visually-hidden">{announcement.value}</p>
    </div>
  );
}
