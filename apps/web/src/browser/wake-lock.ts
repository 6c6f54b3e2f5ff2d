/** Keeps the screen awake until the function that it gives is called. */
export function keepAwake(): () => void {
  const listening = new AbortController();
  const holding = "wakeLock" in navigator ? holdLock(listening.signal) : playSilence(listening.signal);
  holding.catch(console.warn);
  return () => listening.abort();
}

/** A browser takes the lock back whenever the page is hidden. */
async function holdLock(signal: AbortSignal): Promise<void> {
  async function request(): Promise<void> {
    if (document.hidden) return;
    const lock = await navigator.wakeLock.request("screen");
    if (signal.aborted) await lock.release();
    else signal.addEventListener("abort", () => void lock.release());
  }
  document.addEventListener("visibilitychange", () => request().catch(console.warn), { signal });
  await request();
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
