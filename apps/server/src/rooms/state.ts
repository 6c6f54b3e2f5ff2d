import { schema, t, type SchemaType } from "@colyseus/schema";
import type { MemberView, RoomView } from "@tilerace/protocol";

const MemberState = schema(
  {
    id: t.string(),
    name: t.string(),
    role: t.string(),
    colour: t.uint8(),
    bot: t.string(),
    ghost: t.boolean(),
    connected: t.boolean(),
    ready: t.boolean(),
    muted: t.boolean(),
    watchingOnly: t.boolean(),
    team: t.uint8(),
    headStartSeconds: t.uint8(),
    wins: t.uint32(),
  } satisfies Record<keyof MemberView, unknown>,
  "Member",
);

export const RoomState = schema(
  {
    kind: t.string(),
    phase: t.string(),
    settings: t.string(),
    host: t.string(),
    maker: t.string(),
    members: t.map(MemberState),
    departed: t.string(),
    spectators: t.uint32(),
    series: t.string(),
  } satisfies Record<keyof RoomView, unknown>,
  "Room",
);

export type RoomState = SchemaType<typeof RoomState>;

/** Copies a view into the synced state. Colyseus sends on only the fields whose values changed. */
export function mirror({ members, departed, settings, series, ...plain }: RoomView, state: RoomState): void {
  Object.assign(state, plain, {
    departed: JSON.stringify(departed),
    settings: JSON.stringify(settings),
    series: JSON.stringify(series),
  });

  const present = new Set(members.map((member) => member.id));
  for (const id of Array.from(state.members.keys())) if (!present.has(id)) state.members.delete(id);
  for (const member of members)
    state.members.set(member.id, Object.assign(state.members.get(member.id) ?? new MemberState(), member));
}
