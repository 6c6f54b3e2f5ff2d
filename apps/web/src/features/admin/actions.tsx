import { type InputArgument } from "@tilerace/client";
import type { AdminAction, AdminPlayerTag, ReplyOf, RouteName } from "@tilerace/protocol";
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

/** Like `useAdmin`, for a thing that may be gone. The reply names the id that it is for, as `id` can change. */
export function useFound<Value>(
  id: string | undefined,
  load: (id: string) => Promise<Value>,
): Loaded<{ id?: string; found?: Value }> {
  async function find(): Promise<{ id?: string; found?: Value }> {
    try {
      return id === undefined ? {} : { id, found: await load(id) };
    } catch (error) {
      if (/^(not-found|no-such-)/.test(reasonOf(error) ?? "")) return { id };
      throw error;
    }
  }
  return useRefreshed(find, REFRESH_INTERVAL, [id, changes.value]);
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
