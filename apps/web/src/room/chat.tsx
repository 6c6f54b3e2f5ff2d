import { ChatText } from "@tilerace/protocol";
import { SendHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { storedSignal, tabStorage } from "../platform/storage.ts";
import { racerColour } from "../ui/colours.ts";
import { AbuseReportButton } from "../ui/abuse-report-button.tsx";
import { toast } from "../ui/toasts.tsx";
import { t } from "../platform/language/index.ts";
import type { Room } from "./use-room.ts";
import { Form, TextInput } from "../ui/form.tsx";
import styles from "./chat.module.css";

/** The unsent message. It is stored, because a race unmounts the field and an upgrade reloads the page. */
const draft = storedSignal("chat-draft", { room: "", text: "" }, tabStorage);

export function Chat({ room }: { room: Room }): JSX.Element | null {
  const log = useRef<HTMLDivElement>(null);
  const typed = (): string => (draft.value.room === room.code ? draft.value.text : "");
  const type = (text: string): void => void (draft.value = { room: room.code, text });
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [room.chat, room.settings.chat]);
  if (!room.settings.chat) return null;

  function sendMessage(): void {
    const text = typed();
    if (text.trim() === "") return;
    if (!ChatText.safeParse(text).success) return toast(t("refusal.bad-chat"));
    type("");
    // On failure, put the text back in the field. `useRoom` shows the reason.
    room.player.request({ type: "chat", text }).catch(() => type(`${text} ${typed()}`.trim()));
  }

  return (
    <section class={`panel stack ${styles.chat}`}>
      <h2>{t("chat.title")}</h2>
      <div ref={log} role="log" class={styles.log} aria-label={t("chat.title")} tabIndex={0}>
        {room.chat.length === 0 && <p class="quiet">{t("chat.empty")}</p>}
        {room.chat.map(({ id, member, name, text }) => {
          const writer = room.members.find((each) => each.id === member);
          const color = writer?.role === "racer" ? racerColour(writer.colour) : undefined;
          return (
            <div key={id}>
              <bdi style={{ color }}>{writer?.name ?? name}</bdi> <span dir="auto">{text}</span>
              {member !== room.me?.id && (
                <AbuseReportButton isIconOnly report={{ kind: "chat", code: room.code, line: id }} />
              )}
            </div>
          );
        })}
      </div>
      <ChatForm text={typed()} isMuted={room.me?.muted} onText={type} onSend={sendMessage} />
    </section>
  );
}

interface ChatFormProps {
  text: string;
  isMuted?: boolean;
  onText: (text: string) => void;
  onSend: () => void;
}

export function ChatForm({ text, isMuted, onText, onSend }: ChatFormProps): JSX.Element {
  return (
    <Form class="row" onSubmit={onSend}>
      <TextInput
        value={text}
        onText={onText}
        class="grow"
        autocomplete="off"
        enterkeyhint="send"
        aria-label={t("chat.message")}
        placeholder={isMuted ? t("refusal.muted") : t("chat.message")}
        disabled={isMuted}
      />
      <button class="icon-button" aria-label={t("chat.send")}>
        <SendHorizontal aria-hidden />
      </button>
    </Form>
  );
}
