import { render } from "preact";
import { App } from "./app.tsx";
import { followLinks } from "./browser/address.ts";
import { keepTextTranslatable } from "./browser/translatable-text.ts";
import { languageReady, NOT_LOADED } from "./language/index.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/fields.css";
import "./styles/overlays.css";

keepTextTranslatable();
followLinks();

const root = document.querySelector("#app")!;
languageReady.then(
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

/** Late, so that keeping every file for offline play never slows the first game down. */
const KEEP_OFFLINE_AFTER = 5000;

// Browsers allow a service worker only over https and at localhost, and may refuse one even there.
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  setTimeout(() => navigator.serviceWorker.register("service-worker.js").catch(console.warn), KEEP_OFFLINE_AFTER);
}
