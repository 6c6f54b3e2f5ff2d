import type { Disk } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Problem } from "../../../ui/notice.tsx";
import { bytesText } from "./units.ts";
import styles from "./server.module.css";

const nameOf = ({ holds }: Disk): string => `disk that holds the ${holds.join(" and the ")}`;

export function lowDiskText(disk: Disk): string {
  return `The ${nameOf(disk)} has ${bytesText(disk.free)} free.`;
}

export function Disks({ disks }: { disks: Disk[] }): JSX.Element {
  return (
    <section class={`stack ${styles.part}`}>
      <h2>Disk space</h2>
      {disks.map((disk) => (
        <div key={nameOf(disk)} class={styles.disk}>
          <p>
            <b>{bytesText(disk.free)} free</b> of {bytesText(disk.size)}
          </p>
          <div class={styles.bar} data-low={disk.isLow} aria-hidden>
            <div style={{ width: `${100 * (1 - disk.free / disk.size)}%` }} />
          </div>
          <small class="quiet">On the {nameOf(disk)}</small>
          {disk.isLow && <Problem>This disk is nearly full. Free some space, or saving will fail.</Problem>}
        </div>
      ))}
      {!disks.some(({ holds }) => holds.includes("database")) && (
        <small class="quiet">The server cannot measure the database’s disk.</small>
      )}
    </section>
  );
}
