import type { Entrant } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Avatar } from "../ui/avatar.tsx";
import { Emoji } from "../ui/emoji.tsx";

export type Portrayed = Pick<Entrant, "avatar" | "colour" | "ghost"> & { bot?: string; isBotAccount?: boolean };

/** An emoji's name or an avatar's number. A program with no avatar gets one from its colour. */
export function portraitOf({ bot, isBotAccount, ghost, avatar, colour }: Portrayed): string | number {
  return bot || isBotAccount ? "robot" : ghost ? "ghost" : avatar || colour + 1;
}

/** A racer's face. It is decoration beside their name. */
export function Portrait({ racer }: { racer: Portrayed }): JSX.Element {
  const portrait = portraitOf(racer);
  return typeof portrait === "number" ? <Avatar face={portrait} /> : <Emoji name={portrait} />;
}
