import { range, TILE_SETS } from "@tilerace/engine";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chooseAvatar, guest } from "../platform/guest.ts";
import { t } from "../platform/language/index.ts";
import { Avatar } from "./avatar.tsx";
import { Dialog } from "./dialog.tsx";
import { toastFailure } from "./toasts.tsx";
import styles from "./avatar-picker.module.css";

export function AvatarPicker({ onChosen }: { onChosen?: (avatar: number) => void }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { avatar } = guest();

  function choose(face: number): void {
    chooseAvatar(face).catch(toastFailure);
    onChosen?.(face);
    setOpen(false);
  }

  return (
    <>
      <button
        type="button"
        class={styles.avatarButton}
        aria-label={t("room.avatar")}
        title={t("room.avatar")}
        onClick={() => setOpen(true)}
      >
        <Avatar face={avatar} />
      </button>
      {isOpen && (
        <Dialog title={t("room.avatar")} onClose={() => setOpen(false)}>
          <div class={`columns ${styles.avatars}`}>
            {range(TILE_SETS.animals).map((index) => (
              <button
                key={index}
                type="button"
                aria-label={t(`tiles.animals.${index + 1}`)}
                aria-pressed={index + 1 === avatar}
                onClick={() => choose(index + 1)}
              >
                <Avatar face={index + 1} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
