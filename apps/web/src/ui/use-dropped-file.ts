import { useLayoutEffect, useRef } from "preact/hooks";

/** Takes a file that is dropped or pasted anywhere on the page. */
export function useDroppedFile(onFile: (file: File) => unknown): void {
  const latest = useRef(onFile);
  latest.current = onFile;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const receive = (event: Event, data: DataTransfer | null): void => {
      const file = data?.files[0];
      // Cells that are copied from Excel come as a picture too, and a field wants their text.
      const isForField = event.target instanceof HTMLTextAreaElement && data?.getData("text/plain").includes("\t");
      if (!file || isForField) return;
      event.preventDefault();
      latest.current(file);
    };
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), listening);
    addEventListener("paste", (event) => receive(event, event.clipboardData), listening);
    return () => listening.abort();
  }, []);
}
