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
const SETTLED_AFTER = 5000;
/** A class opens these all at once, on one Wi-Fi, and needs it for the race. */
const WITH_OTHERS = /^(r|t|quick)\//i;

const settle = (): unknown => import("./browser/settled.ts").then((settled) => settled.onSettled()).catch(console.warn);
effect(() => {
  const timer = WITH_OTHERS.test(address.value.path) ? undefined : setTimeout(settle, SETTLED_AFTER);
  return () => clearTimeout(timer);
});
