import { MAX_REPLAY_BYTES, readReplay, type Replay } from "@tilerace/protocol";
import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { address } from "../../platform/address.ts";
import { withoutSentence } from "../../platform/link-text.ts";
import { api } from "../../platform/guest.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { Notice, Problem } from "../../ui/notice.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import { Viewer } from "./viewer.tsx";

export default function ReplayScreen({ id }: { id?: string }): JSX.Element {
  return id ? <SavedReplay id={id} /> : <ReplayFromFile />;
}

function SavedReplay({ id }: { id: string }): JSX.Element {
  const { value, error } = useLoaded(() => api().replay(id), [id]);
  if (value)
    return <Viewer replay={value} isOnServer startAt={withoutSentence(address.value.query.get("pause") ?? "")} />;
  if (!error) return <Notice emoji="tv" title={t("action.loading")} />;
  return (
    <Notice emoji="tv" title={t("replay.unavailable")} text={failureText(error)} retry={() => location.reload()} />
  );
}

function ReplayFromFile(): JSX.Element {
  const [replay, setReplay] = useState<Replay>();
  const [problem, setProblem] = useState<string>();

  async function open(file: File): Promise<void> {
    if (file.size > MAX_REPLAY_BYTES) return setProblem(t("refusal.replay-too-large"));
    const read = readReplay(await file.text());
    if (read.ok) setReplay(read.value);
    else setProblem(t(`refusal.${read.reason}`));
  }

  if (replay) return <Viewer replay={replay} isOnServer={false} />;
  return (
    <Notice emoji="tv" title={t("replay.open")} text={t("replay.openText")}>
      {problem && <Problem>{problem}</Problem>}
      <FileButton
        class="button primary"
        icon={FolderOpen}
        label={t("action.chooseFile")}
        accept=".json,application/json"
        onFile={(file) => open(file).catch((error: Error) => setProblem(t("replay.unreadable", { cause: error.name })))}
      />
    </Notice>
  );
}
