import { signal } from "@preact/signals";
import { ApiError } from "@tilerace/client";
import type { Backup, BackupStatus, JobOutcome, RefusalReply, StorageStatus } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { api, guest } from "../../../platform/guest.ts";
import { Button } from "../../../ui/button.tsx";
import { Problem } from "../../../ui/notice.tsx";
import { reasonOf, toastFailure } from "../../../ui/toasts.tsx";
import { changes } from "../actions.tsx";
import { when } from "../words.ts";
import { writeFailureText } from "./proxy.tsx";
import { agoText, bytesText, spanText } from "./units.ts";
import styles from "./server.module.css";

const KINDS: Record<Backup["kind"], string> = {
  scheduled: "Scheduled",
  manual: "Made by hand",
  "before-upgrade": "Before an upgrade",
};
const CUT_OFF = "The connection broke before the server had answered.";

type Job = JobOutcome | "running";

/** By the address that starts each. They are kept here, so that a visit to another tab does not lose a running one. */
const jobs = signal<Record<string, Job>>({});

/** It has no timeout, unlike `api.call`, as a large backup takes minutes. */
async function runJob(url: string, ifCutOff: string): Promise<void> {
  const show = (job: Job): unknown => (jobs.value = { ...jobs.value, [url]: job });
  show("running");
  try {
    const response = await fetch(url, { method: "POST", headers: { authorization: `Bearer ${guest().token}` } });
    const reply = (await response.json()) as JobOutcome & RefusalReply;
    if (!response.ok) throw new ApiError(reply.reason);
    show(reply);
  } catch (error) {
    const reason = reasonOf(error);
    const refusal = reason === "not-found" ? "The server that answered does not have this file." : undefined;
    show({ ok: false, summary: reason ? (refusal ?? writeFailureText(error)) : `${CUT_OFF} ${ifCutOff}` });
  }
  changes.value++;
}

/** Through a link, so that the browser streams it to disk. */
async function download(id: string): Promise<void> {
  await api().call("POST admin/download-cookie");
  Object.assign(document.createElement("a"), {
    href: api().urlOf("GET admin/backups/:id", { id }),
    download: "",
  }).click();
}

function forgetFinishedJobs(): void {
  jobs.value = Object.fromEntries(Object.entries(jobs.value).filter(([, job]) => job === "running"));
}

export function Backups({ backups, clusterHost }: StorageStatus): JSX.Element {
  useEffect(() => forgetFinishedJobs, []);
  return (
    <section class={`stack ${styles.part}`}>
      <h2>Backups</h2>
      {backups ? (
        <Folder {...backups} />
      ) : (
        <p>
          Backups are off, so the server makes none. To turn them on, remove <code>BACKUPS=off</code> from its settings,
          and restart it.
        </p>
      )}
      {backups && clusterHost && (
        <small class="quiet">
          This is the folder as the process on {clusterHost} sees it. If the cluster’s processes do not share it, each
          has backups of its own: this list then changes with the process that answers, and a download can fail.
        </small>
      )}
    </section>
  );
}

function Folder({ folder, every, keep, files, isRunning, problem }: BackupStatus): JSX.Element {
  const url = api().urlOf("POST admin/backups", {});
  const job = jobs.value[url];
  const isBusy = isRunning || job === "running";
  const isRepeated = typeof job === "object" && problem?.includes(job.summary);
  return (
    <>
      <div class="row wrap spread">
        <b>{files[0] ? `Last backup: ${agoText(Date.now() - files[0].at)}` : "No backup yet"}</b>
        <Button
          primary
          label={isBusy ? "Backing up…" : "Back up now"}
          disabled={isBusy}
          onClick={() => runJob(url, "If the backup is finished all the same, it appears below.")}
        />
      </div>
      {problem && <Problem>{problem}</Problem>}
      {!isRepeated && <Outcome job={job} />}
      {files.length > 0 && (
        <ul class={styles.files}>
          {files.map((backup) => (
            <FileRow key={backup.id} {...backup} />
          ))}
        </ul>
      )}
      <small class="quiet">
        One is made every {spanText(every)}, in <code>{folder}</code>. The last {keep} are kept, and as many made by
        hand. To be safe from a lost disk, download one now and then.
      </small>
    </>
  );
}

function FileRow({ id, name, kind, at, bytes }: Backup): JSX.Element {
  const url = api().urlOf("POST admin/backups/:id/check", { id });
  const isChecking = jobs.value[url] === "running";
  return (
    <li class="stack">
      <div class="row spread">
        <div class={styles.file} id={`backup-${id}`} title={name}>
          <b>{when(at)}</b>
          <small class="quiet">
            {KINDS[kind]} · {bytesText(bytes)}
          </small>
        </div>
        <div class={`row ${styles.buttons}`} role="group" aria-labelledby={`backup-${id}`}>
          <Button small label="Download" onClick={() => download(id).catch(toastFailure)} />
          <Button
            small
            label={isChecking ? "Checking…" : "Check"}
            disabled={isChecking}
            onClick={() => runJob(url, "Try again.")}
          />
        </div>
      </div>
      <Outcome job={jobs.value[url]} />
    </li>
  );
}

function Outcome({ job }: { job: Job | undefined }): JSX.Element | null {
  if (typeof job !== "object") return null;
  if (!job.ok) return <Problem>{job.summary}</Problem>;
  return (
    <p role="status" class={styles.good}>
      {job.summary}
    </p>
  );
}
