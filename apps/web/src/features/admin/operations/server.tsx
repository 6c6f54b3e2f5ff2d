import type { JSX } from "preact";
import { WhenLoaded } from "../../../ui/site-page.tsx";
import { useAdmin } from "../actions.tsx";
import { Backups } from "./backups.tsx";
import { Disks } from "./disks.tsx";
import { ProxyCheck } from "./proxy.tsx";
import styles from "./server.module.css";

/** The tab for the machine itself: its disks, its proxy and its backups. */
export function Server(): JSX.Element {
  const storage = useAdmin("GET admin/storage");
  return (
    <div class={styles.parts}>
      <div class="stack">
        {storage.value && <Disks disks={storage.value.disks} />}
        <ProxyCheck />
      </div>
      <div class="stack">
        <WhenLoaded loaded={storage}>{(shown) => <Backups {...shown} />}</WhenLoaded>
      </div>
    </div>
  );
}
