import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { address, followLinks } from "./browser/address.ts";
import { restoreGuest } from "./browser/backup.ts";
import { keepTextTranslatable } from "./browser/translatable-text.ts";
import { languageReady, NOT_LOADED } from "./language/index.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/fields.css";
import "./styles/overlays.css";

keepTextTranslatable();
followLinks();

const root = document.querySelector("#app")!;
Promise.all([languageReady, restoreGuest()]).then(
  () => render(<App />, root),
  (error: unknown) => {
    console.warn(error);
    render(
      <main class="notice">
        <p role="alert" class="panel">
          {NOT_LOADED}
        </p>
      </main>,
      root,
    );
  },
);

/** The player has settled on a screen. */
const KEEP_OFFLINE_AFTER = 5000;
/** A class opens these all at once, on one Wi-Fi, and needs it for the race. */
const WITH_OTHERS = /^(r|t|quick)\//i;

// Browsers allow a service worker only over https and at localhost, and may refuse one even there.
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  const register = (): unknown => navigator.serviceWorker.register("service-worker.js").catch(console.warn);
  effect(() => {
    const timer = WITH_OTHERS.test(address.value.path) ? undefined : setTimeout(register, KEEP_OFFLINE_AFTER);
    return () => clearTimeout(timer);
  });
}
