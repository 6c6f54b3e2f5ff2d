import { EMOTES } from "@tilerace/protocol";
import { Smile } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Emoji } from "../ui/emoji.tsx";
import { IconButton } from "../ui/button.tsx";
import { t } from "../platform/language/index.ts";
import type { Room } from "./use-room.ts";
import styles from "./emotes.module.css";

export function EmoteButton({ room }: { room: Room }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!room.settings.emotes) return null;
  return (
    <div class={styles.emotes}>
      <IconButton icon={Smile} label={t("chat.emotes")} aria-pressed={isOpen} onClick={() => setOpen(!isOpen)} />
      {isOpen && (
        <div class={styles.menu}>
          {EMOTES.map((emote) => (
            <button
              key={emote}
              type="button"
              class="icon-button"
              onClick={() => {
                room.send({ type: "emote", emote });
                setOpen(false);
              }}
            >
              <Emoji name={emote} label={t(`emote.${emote}`)} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
