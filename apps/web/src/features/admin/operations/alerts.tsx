import type { JSX } from "preact";
import { Button } from "../../../ui/button.tsx";
import { useAdmin } from "../actions.tsx";
import { lowDiskText } from "./disks.tsx";
import { useDiagnosis } from "./proxy.tsx";
import styles from "./server.module.css";

/** What the Server tab has that cannot wait. It shows nothing while all is well. */
export function ServerAlerts({ onOpen }: { onOpen: () => void }): JSX.Element | null {
  const { backups, disks = [] } = useAdmin("GET admin/storage").value ?? {};
  const { findings = [] } = useDiagnosis().value ?? {};
  const alerts = [
    ...(backups?.problem ? [backups.problem.replace(/\. .*/, ".")] : []),
    ...disks.filter(({ isLow }) => isLow).map(lowDiskText),
    ...findings.filter(({ isFault }) => isFault).map(({ title }) => `${title}.`),
  ];
  if (alerts.length === 0) return null;
  return (
    <div class="problem row wrap spread" role="alert">
      <ul class={styles.alerts}>
        {alerts.map((alert) => (
          <li key={alert}>{alert}</li>
        ))}
      </ul>
      <Button small label="Show details" onClick={onOpen} />
    </div>
  );
}
