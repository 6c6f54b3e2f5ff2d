// These come first, so that a module's rule wins a tie with a global one.
import "./ui/base.css";
import "./ui/design.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { address, followLinks, SITE } from "./platform/address.ts";
import { restoreGuest } from "./platform/guest-backup.ts";
import { guest, loadMe } from "./platform/guest.ts";
import { isErasedSinceLoad, wasErased } from "./platform/storage.ts";
import { keepTextTranslatable } from "./platform/translatable-text.ts";
import { toast } from "./ui/toasts.tsx";
import { languageReady, notLoadedText, t } from "./platform/language/index.ts";
import styles from "./ui/notice.module.css";

keepTextTranslatable();
followLinks();
// Another tab has erased the player. A page that was set aside for Back hears nothing until it is shown.
for (const event of ["storage", "pageshow"])
  addEventListener(event, () => isErasedSinceLoad() && location.replace(SITE));

const root = document.querySelector("#app")!;
Promise.all([languageReady, restoreGuest()]).then(
  () => {
    render(<App />, root);
    if (wasErased) toast(t("player.deleted"));
    // Another device may have renamed or erased the player.
    address.subscribe(() => void (guest().isLinked && loadMe().catch(console.warn)));
  },
  (error: unknown) => {
    console.warn(error);
    render(
      <main class={`center ${styles.notice}`}>
        <p role="alert" class="panel">
          {notLoadedText}
        </p>
      </main>,
      root,
    );
  },
);

/** The player has settled on a screen. */
const IDLE_DELAY = 5000;
/** A class opens these all at once, on one Wi-Fi, and needs it for the race. */
const MULTIPLAYER_PATH = /^(r|t|quick)\//i;

const startIdleTasks = (): unknown =>
  import("./idle-tasks.ts").then((tasks) => tasks.runIdleTasks()).catch(console.warn);
effect(() => {
  const timer = MULTIPLAYER_PATH.test(address.value.path) ? undefined : setTimeout(startIdleTasks, IDLE_DELAY);
  return () => clearTimeout(timer);
});
