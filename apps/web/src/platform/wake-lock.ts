import { IS_EMBED } from "./address.ts";

/** The events that count as user activation. */
const PRESSES = ["pointerup", "keydown"];

// Safari grants the lock only just after a press, unless it has granted one before. A race may start long after the last
// press, so the page takes the lock at its first chance, and lets it go.
if ("wakeLock" in navigator && !IS_EMBED) {
  const asking = new AbortController();
  const ask = async (): Promise<void> => {
    const lock = await navigator.wakeLock.request("screen");
    asking.abort();
    await lock.release();
  };
  for (const type of PRESSES) addEventListener(type, () => ask().catch(console.warn), { signal: asking.signal });
}

/** Keeps the screen awake until the returned function is called. */
export function keepAwake(): () => void {
  // The screen belongs to the site that frames an embed.
  if (IS_EMBED) return () => {};
  const listening = new AbortController();
  if ("wakeLock" in navigator) holdLock(listening.signal);
  else playSilence(listening.signal).catch(console.warn);
  return () => listening.abort();
}

/** A browser may refuse the lock, and takes it back whenever the page is hidden. Each press or return asks again. */
function holdLock(signal: AbortSignal): void {
  let lock: WakeLockSentinel | undefined;
  let isAsking = false;

  async function request(): Promise<void> {
    if (document.hidden || isAsking || (lock && !lock.released)) return;
    isAsking = true;
    try {
      lock = await navigator.wakeLock.request("screen");
      if (signal.aborted) await lock.release();
    } catch (error) {
      console.warn(error);
    }
    isAsking = false;
  }

  for (const type of [...PRESSES, "visibilitychange"]) document.addEventListener(type, request, { signal });
  signal.addEventListener("abort", () => void lock?.release());
  void request();
}

/** Plain http on a LAN has no wake lock. A phone stays awake for a video, though, once a press has started it. */
async function playSilence(signal: AbortSignal): Promise<void> {
  if (navigator.maxTouchPoints === 0) return;
  const video = new (await import("nosleep.js")).default();
  const play = (): void => void (video.isEnabled || signal.aborted || video.enable().catch(console.warn));
  addEventListener("pointerup", play, { signal });
  signal.addEventListener("abort", () => video.disable());
  play();
}
