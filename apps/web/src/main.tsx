// These come first, so that a module's rule wins a tie with a global one.
import "./ui/base.css";
import "./ui/design.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { address, followLinks, IS_EMBED, SITE } from "./platform/address.ts";
import { restoreGuest } from "./platform/guest-backup.ts";
import { guest, loadMe } from "./platform/guest.ts";
import { erasure, hasCardEnded, hasPlayerChanged, IS_SHARED } from "./platform/storage.ts";
import { keepTextTranslatable } from "./platform/translatable-text.ts";
import { toast } from "./ui/toasts.tsx";
import { languageReady, notLoadedText, t } from "./platform/language/index.ts";
import styles from "./ui/notice.module.css";

keepTextTranslatable();
followLinks();
// Another tab may change the player. A page in the back/forward cache gets no storage event, so check on pageshow too.
for (const event of ["storage", "pageshow"])
  addEventListener(event, () => hasPlayerChanged() && location.replace(hasCardEnded() ? `${SITE}card` : SITE));

const root = document.querySelector("#app")!;
const guestReady = IS_SHARED
  ? import("./account/shared-computer.ts").then((shared) => shared.watchSharedTab()).then(restoreGuest)
  : IS_EMBED || restoreGuest();
Promise.all([languageReady, guestReady]).then(
  () => {
    render(<App />, root);
    if (erasure === "player-deleted") toast(t("player.deleted"));
    if (erasure === "signed-out") toast(t("signIn.signedOut"));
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

/** Background work starts once the player has stayed on one screen for this long. */
const IDLE_DELAY = 5000;
/** No background work runs on these screens: a class opens them at once, and needs its Wi-Fi for the race. */
const MULTIPLAYER_PATH = /^(r|t|quick|embed)\//i;

const startIdleTasks = (): unknown =>
  import("./idle-tasks.ts").then((tasks) => tasks.runIdleTasks()).catch(console.warn);
effect(() => {
  const timer = MULTIPLAYER_PATH.test(address.value.path) ? undefined : setTimeout(startIdleTasks, IDLE_DELAY);
  return () => clearTimeout(timer);
});
