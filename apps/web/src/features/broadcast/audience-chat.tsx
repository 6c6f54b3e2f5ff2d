import type { Broadcast } from "@tilerace/client";
import { ChatText } from "@tilerace/protocol";
import { MicOff, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useUpdates } from "../../broadcast/use-broadcast.ts";
import { api, guest } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { matching } from "../../platform/media.ts";
import { ChatForm } from "../../room/chat.tsx";
import { AbuseReportButton } from "../../ui/abuse-report-button.tsx";
import { IconButton } from "../../ui/button.tsx";
import { Emoji } from "../../ui/emoji.tsx";
import { toast, toastFailure } from "../../ui/toasts.tsx";
import styles from "./viewer.module.css";

/** On a narrower screen, the chat would crowd the picture, so it is opened by hand. */
export const hasRoomForChat = matching("(min-width: 1000px) and (min-height: 500px)");

export function AudienceChat({ broadcast, onClose }: { broadcast: Broadcast; onClose: () => void }): JSX.Element {
  const { code, chat, notes, tuning, isRacing } = useUpdates(broadcast);
  const [text, setText] = useState("");
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [chat, isRacing]);

  function send(): void {
    if (text.trim() === "") return;
    if (!ChatText.safeParse(text).success) return toast(t("refusal.bad-chat"));
    setText("");
    api()
      .call("POST broadcasts/:code/chat", { code, body: { tape: tuning!.tape, name: guest().name, text } })
      .catch((error: unknown) => {
        toastFailure(error);
        setText((typed) => `${text} ${typed}`.trim());
      });
  }
  const mute = (line: number): Promise<void> =>
    api()
      .call("POST broadcasts/:code/control", { code, body: { type: "mute", line } })
      .then(() => toast(t("broadcast.muted")), toastFailure);

  return (
    <aside class={styles.chat} aria-label={t("broadcast.chat")}>
      <div class="row spread">
        <h2>{t("broadcast.chat")}</h2>
        <IconButton icon={X} label={t("action.close")} onClick={onClose} />
      </div>
      {isRacing ? (
        <p class="quiet">{t("refusal.racing-now")}</p>
      ) : (
        <>
          <div ref={log} role="log" aria-label={t("broadcast.chat")} tabIndex={0}>
            {chat.length === 0 && <p class="quiet">{t("chat.empty")}</p>}
            {chat.map((line) => (
              <div key={line.id}>
                {line.isInCharge && <Emoji name="crown" label={t("room.host")} />} <bdi>{line.name}</bdi>{" "}
                <span dir="auto">{line.text}</span>
                {tuning!.isInCharge ? (
                  !line.isInCharge && (
                    <IconButton
                      icon={MicOff}
                      label={t("broadcast.mute", { name: line.name })}
                      onClick={() => mute(line.id)}
                    />
                  )
                ) : (
                  <AbuseReportButton isIconOnly report={{ kind: "chat", code, line: line.id }} />
                )}
              </div>
            ))}
          </div>
          <small class="quiet">
            {t("broadcast.chattingAs", { name: guest().name })}
            {notes!.slowMode > 0 && ` · ${t("broadcast.slowModeOn", { seconds: notes!.slowMode })}`}
          </small>
          <ChatForm text={text} onText={setText} onSend={send} />
        </>
      )}
    </aside>
  );
}
