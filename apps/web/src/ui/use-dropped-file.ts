import { useListener } from "./use-listener.ts";

/** Calls back with a file that is dropped or pasted anywhere on the page. */
export function useDroppedFile(onFile: (file: File) => unknown): void {
  function receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    // Cells copied from Excel also come as a picture, but a text area should get their text.
    const isForField = event.target instanceof HTMLTextAreaElement && data?.getData("text/plain").includes("\t");
    if (!file || isForField) return;
    event.preventDefault();
    onFile(file);
  }
  useListener(window, ["dragover"], (event) => event.preventDefault());
  useListener(window, ["drop"], (event) => receive(event, event.dataTransfer));
  useListener(window, ["paste"], (event) => receive(event, event.clipboardData));
}
