import { setFlagsFromString } from "node:v8";

/** Where memory is plentiful, V8 lets the heap grow to four times what is live before it collects. This makes it twice. */
export function boundHeapGrowth(): void {
  setFlagsFromString("--heap-growing-percent=100");
}
