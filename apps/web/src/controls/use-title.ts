import { useLayoutEffect } from "preact/hooks";

/** Names the browser's tab, for its history and for someone who is waiting in another tab. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · Tilerace`;
    return () => void (document.title = "Tilerace");
  }, [title]);
}
