import type { Millis } from "@tilerace/engine";
import { useEffect, useState } from "preact/hooks";
import { useLatest, useListener } from "./use-listener.ts";

const POLL_INTERVAL: Millis = 100;

/** Polls a value that depends on the time, and renders again only when it changes. */
export function usePolled<Value extends string | number | boolean>(read: () => Value): Value {
  const [, setSeen] = useState(0);
  const value = read();
  const latest = useLatest({ read, value });

  useEffect(() => {
    const check = (): void => {
      if (latest.current.read() !== latest.current.value) setSeen((count) => count + 1);
    };
    const timer = setInterval(check, POLL_INTERVAL);
    // A hidden tab's timers are slowed, and its first frame back must be right.
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return value;
}

/** Calls back once after `delay`, and restarts when it or `inputs` change. A `delay` of false sets no timer. */
export function useTimeout(callback: () => unknown, delay: Millis | false | undefined, inputs: unknown[] = []): void {
  useEffect(() => {
    if (typeof delay !== "number") return undefined;
    const timer = setTimeout(() => callback(), delay);
    return () => clearTimeout(timer);
  }, [delay, ...inputs]);
}

/** True once the condition has held for a while, or at once if it held from the start. */
export function useAfter(condition: boolean, delay: Millis): boolean {
  const [hasWaited, setHasWaited] = useState(condition);
  useEffect(() => {
    if (!condition) return setHasWaited(false);
    const timer = setTimeout(() => setHasWaited(true), delay);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && hasWaited;
}

/** Presses are ignored for this long, as a racer may still be pressing tiles just after the end. */
const SKIP_DELAY: Millis = 700;

/** Like `useAfter`, but a click or a key skips the wait. */
export function useAfterSkippable(condition: boolean, length: Millis): boolean {
  const maySkip = useAfter(condition, SKIP_DELAY);
  const hasWaited = useAfter(condition, length);
  const [isSkipped, setSkipped] = useState(false);
  if (isSkipped && !maySkip) setSkipped(false);
  useListener(window, ["click", "keydown"], maySkip && (() => setSkipped(true)));
  return hasWaited || (maySkip && isSkipped);
}
