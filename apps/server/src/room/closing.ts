import type { Dismissal } from "@tilerace/protocol";
import { stopRace } from "./controls.ts";
import { dismiss } from "./members.ts";
import type { Room, Step } from "./state.ts";

export function close(step: Step, reason: Dismissal): void {
  stopRace(step);
  end(step, "closed", reason);
  step.effects.push({ type: "close" });
}

export function end(step: Step, status: Room["status"], reason: Dismissal): void {
  Object.assign(step.room, { status, leftAt: step.now });
  for (const member of step.room.members) dismiss(step, member, reason);
}
