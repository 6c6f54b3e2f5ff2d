import { OFFLINE_AFTER, type Player } from "@tilerace/client";
import { ChatText } from "@tilerace/protocol";
import { SendHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { remembered, tabShelf } from "../../browser/storage.ts";
import { racerColour } from "../../controls/colours.ts";
import { ReportButton } from "../../controls/report-button.tsx";
import { toast } from "../../controls/toasts.tsx";
import { t } from "../../language/index.ts";
import type { Room } from "./use-room.ts";

/** The line being typed. A race takes the field off the screen, and an upgrade reloads the page. */
const draft = remembered("chat-draft", { room: "", text: "" }, tabShelf);

/** Calls `onLost` if the server turns the line down, or does not send it back in time. */
function sendLine(player: Player, text: string, onLost: () => void): void {
  const [lastId, tidied] = [player.chat.at(-1)?.id ?? 0, ChatText.parse(text)];
  const timer = setTimeout(() => {
    toast(t("action.notSent"));
    end(false);
  }, OFFLINE_AFTER);
  const stops = [
    player.events.on("refused", (reason) => ["too-fast", "muted", "chat-off"].includes(reason) && end(false)),
    player.events.on("changed", () => {
      if (player.chat.some((line) => line.id > lastId && line.member === player.me?.id && line.text === tidied))
        end(true);
    }),
  ];
  function end(hasArrived: boolean): void {
    clearTimeout(timer);
    for (const stop of stops) stop();
    if (!hasArrived) onLost();
  }
  player.send({ type: "chat", text });
}

export function Chat({ room }: { room: Room }): JSX.Element | null {
  const log = useRef<HTMLDivElement>(null);
  const typed = (): string => (draft.value.room === room.code ? draft.value.text : "");
  const type = (text: string): void => void (draft.value = { room: room.code, text });
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [room.chat, room.settings.chat]);
  if (!room.settings.chat) return null;

  function say(event: Event): void {
    event.preventDefault();
    const text = typed();
    if (text.trim() === "") return;
    if (!ChatText.safeParse(text).success) return toast(t("refusal.bad-chat"));
    if (room.player.status !== "online") return toast(t("refusal.offline"));
    type("");
    sendLine(room.player, text, () => type(`${text} ${typed()}`.trim()));
  }

  return (
    <section class="panel stack chat">
      <h2>{t("chat.title")}</h2>
      <div ref={log} role="log" aria-label={t("chat.title")} tabIndex={0}>
        {room.chat.length === 0 && <p class="quiet">{t("chat.empty")}</p>}
        {room.chat.map(({ id, member, name, text }) => {
          const writer = room.members.find((each) => each.id === member);
          const color = writer?.role === "racer" ? racerColour(writer.colour) : undefined;
          return (
            <div key={id}>
              <bdi style={{ color }}>{writer?.name ?? name}</bdi> <span dir="auto">{text}</span>
              {member !== room.me?.id && <ReportButton isTerse report={{ kind: "chat", code: room.code, line: id }} />}
            </div>
          );
        })}
      </div>
      <form class="row" onSubmit={say}>
        <input
          value={typed()}
          onInput={(event) => type(event.currentTarget.value)}
          class="grow"
          type="text"
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          aria-label={t("chat.message")}
          placeholder={room.me?.muted ? t("refusal.muted") : t("chat.message")}
          disabled={room.me?.muted}
        />
        <button class="icon-button" aria-label={t("chat.send")}>
          <SendHorizontal aria-hidden />
        </button>
      </form>
    </section>
  );
}
