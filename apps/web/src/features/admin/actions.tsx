import { type InputArgument } from "@tilerace/client";
import type { AdminAction, AdminPlayerTag, ReplyOf, RequestRefusal, RouteName } from "@tilerace/protocol";
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { reasonOf, toast, toastFailure } from "../../ui/toasts.tsx";
import { useRefreshed, type Loaded } from "../../ui/use-loaded.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { named } from "./words.ts";

const REFRESH_INTERVAL = 10_000;

/** Goes up with each action and each sign-in, so that every list is read again. */
export const changes = signal(0);

export function useAdmin<Name extends RouteName>(route: Name, ...input: InputArgument<Name>): Loaded<ReplyOf<Name>> {
  return useRefreshed(() => api().call(route, ...input), REFRESH_INTERVAL, [
    route,
    JSON.stringify(input),
    changes.value,
  ]);
}

/** Like `useAdmin`, for a thing that may not exist: `found` is absent without an id, or after the refusal `missing`. */
export function useAdminOrNone<Name extends "GET admin/races/:id" | "GET admin/players/:id">(
  route: Name,
  id: string | undefined,
  missing: RequestRefusal,
): Loaded<{ id?: string; found?: ReplyOf<Name> }> {
  async function load(): Promise<{ id?: string; found?: ReplyOf<Name> }> {
    try {
      return id === undefined ? {} : { id, found: await api().call(route, ...([{ id }] as InputArgument<Name>)) };
    } catch (error) {
      if (reasonOf(error) === missing) return { id };
      throw error;
    }
  }
  return useRefreshed(load, REFRESH_INTERVAL, [route, id, changes.value]);
}

/** Resolves to whether the action succeeded. */
export async function runAction(action: AdminAction): Promise<boolean> {
  try {
    toast((await api().call("POST admin/actions", { body: action })).summary);
    return true;
  } catch (error) {
    toastFailure(error);
    return false;
  } finally {
    changes.value++;
  }
}

interface ActionButtonProps {
  action: AdminAction;
  label: string;
  /** The action's target, for screen readers and for the confirmation. */
  subject: string;
  /** The confirmation's text. Without it, the button acts at once. */
  children?: ComponentChildren;
}

export function ActionButton({ action, label, subject, children }: ActionButtonProps): JSX.Element {
  const title = `${label}: ${subject}`;
  const run = (): Promise<boolean> => runAction(action);
  if (!children) return <Button small label={label} aria-label={title} onClick={run} />;
  return (
    <ConfirmButton small danger label={label} aria-label={title} title={title} yes={label} onYes={run}>
      <p>{children}</p>
    </ConfirmButton>
  );
}

export function BanButton({ player: { id: target, name, isBanned } }: { player: AdminPlayerTag }): JSX.Element {
  if (isBanned) return <ActionButton action={{ type: "unban", target }} label="Unban" subject={named(name)} />;
  return (
    <ActionButton action={{ type: "ban", target }} label="Ban" subject={named(name)}>
      They are put out of every room at once, and can join none until the ban is lifted.
    </ActionButton>
  );
}
