import { signal } from "@preact/signals";
import { ApiError, type ApiFailure } from "@tilerace/client";
import { seeded, type Millis } from "@tilerace/engine";
import type { BodyOf, Instant } from "@tilerace/protocol";
import { api, guest } from "../platform/guest.ts";
import { storedSignal } from "../platform/storage.ts";

// The solo boards of a pupil or a signed-in player wait here until the server has their answers.

const MAX_UNSENT_BOARDS = 100;
const RETRY_DELAY: Millis = 30_000;
/** The server would refuse such a board again. */
const FINAL_REFUSALS: ApiFailure[] = [
  "malformed",
  "too-large",
  "bad-settings",
  "bad-size",
  "bad-practice-log",
  "pairs-not-in-deck",
  "no-such-deck",
  "guest-practice",
  "other-player",
];

type Practice = Omit<BodyOf<"POST me/practice">, "age">;

interface Unsent {
  /** Which of this browser's guests played it. */
  holder: number;
  deck: string;
  playedAt: Instant;
  board: Practice;
}

/** What a board's page needs to know of its player. */
export interface Learner {
  player: string;
  /** Absent if the server could not say, or has yet to hear of a board on this deck. */
  needed?: string[];
}

const outbox = storedSignal<Unsent[]>("deck.unsent", []);
const lastLearner = storedSignal<{ holder: number; player: string } | undefined>("deck.learner", undefined);

/** What became of the board that was sent last, when it had so many steps. If it has to wait, it has no `due`. */
export const lastSent = signal<{ id: string; steps: number; due?: number } | undefined>(undefined);

let sending = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

addEventListener("online", () => void sendAnswers());

/** It stands for the token, which may be this tab's alone, and must not be stored for longer. */
function holder(): number {
  return seeded(guest().token)();
}

function ownUnsent(): Unsent[] {
  return outbox.peek().filter((each) => each.holder === holder());
}

/** Undefined for a guest. It never rejects. */
export async function loadLearner(deck: string): Promise<Learner | undefined> {
  await sendAnswers();
  try {
    const { needs } = await api().call("GET decks/:id/needs", { id: deck });
    lastLearner.value = needs && { holder: holder(), player: needs.player };
    const isBehind = ownUnsent().some((each) => each.deck === deck);
    return needs && { player: needs.player, needed: isBehind ? undefined : needs.needed };
  } catch (error) {
    console.warn(error);
    const last = lastLearner.peek();
    return last?.holder === holder() ? { player: last.player } : undefined;
  }
}

/** Stores a board as far as it has been played, in place of its earlier state. */
export function queueBoard(deck: string, board: Practice): void {
  const known = outbox.peek().find((each) => each.board.id === board.id);
  if (board.log.length <= (known?.board.log.length ?? 0)) return;
  const others = outbox.peek().filter((each) => each !== known);
  outbox.value = [...others, { holder: holder(), deck, playedAt: Date.now(), board }].slice(-MAX_UNSENT_BOARDS);
}

/** Sends the boards that wait, oldest first. It never rejects, and tries again later if it has to. */
export function sendAnswers(): Promise<void> {
  return (sending = sending.then(async () => {
    clearTimeout(retry);
    for (const unsent of ownUnsent()) {
      if (await send(unsent)) continue;
      const { id, log } = (ownUnsent().at(-1) ?? unsent).board;
      lastSent.value = { id, steps: log.length };
      retry = setTimeout(sendAnswers, RETRY_DELAY);
      return;
    }
  }));
}

/** For a page that may be closing. The board stays in the outbox, since no reply is waited for. */
export function sendAsPageCloses(id: string): void {
  const unsent = ownUnsent().find(({ board }) => board.id === id);
  if (!unsent) return;
  const headers = { authorization: `Bearer ${guest().token}`, "content-type": "application/json" };
  const body = JSON.stringify(bodyOf(unsent));
  fetch(api().urlOf("POST me/practice", {}), { method: "POST", headers, body, keepalive: true }).catch(console.warn);
}

/** Returns false if the board has to wait. */
async function send(unsent: Unsent): Promise<boolean> {
  const { id, log } = unsent.board;
  try {
    const { due } = await api().call("POST me/practice", { body: bodyOf(unsent) });
    lastSent.value = { id, steps: log.length, due };
  } catch (error) {
    const reason = error instanceof ApiError && error.reason;
    if (reason !== "offline") console.warn(error);
    if (!reason || !FINAL_REFUSALS.includes(reason)) return false;
    lastSent.value = undefined;
  }
  // It may have been played on meanwhile.
  outbox.value = outbox.peek().filter(({ board }) => board.id !== id || board.log.length > log.length);
  return true;
}

function bodyOf({ board, playedAt }: Unsent): BodyOf<"POST me/practice"> {
  return { ...board, age: Math.max(0, Date.now() - playedAt) };
}
