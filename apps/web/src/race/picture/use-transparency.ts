import { useLayoutEffect } from "preact/hooks";
import { address } from "../../platform/address.ts";

/** Leaves out the page's background if the address has `?transparent`. */
export function useTransparency(): void {
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-transparent", address.value.query.has("transparent"));
    return () => document.documentElement.removeAttribute("data-transparent");
  }, []);
}
