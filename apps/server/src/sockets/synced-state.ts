import { Encoder, schema, t, type SchemaType } from "@colyseus/schema";
import type { Millis } from "@tilerace/engine";
import type { MemberView, RoomView } from "@tilerace/protocol";
import { Protocol, SchemaSerializer } from "colyseus";

/** Patches go out when something changes. Colyseus's own timer cannot be turned off, only slowed. */
export const IDLE_PATCH_RATE: Millis = 3_600_000;
/** An upper bound on a member's encoded size, without the name. */
const MAX_BYTES_PER_MEMBER = 128;

// Every room has two buffers of this size. It holds a small room, and the description of the schema that a client gets.
Encoder.BUFFER_SIZE = 2048;

const MemberState = schema(
  {
    id: t.string(),
    name: t.string(),
    role: t.string(),
    colour: t.uint8(),
    avatar: t.uint8(),
    bot: t.string(),
    isBotAccount: t.boolean(),
    ghost: t.boolean(),
    connected: t.boolean(),
    ready: t.boolean(),
    muted: t.boolean(),
    coHost: t.boolean(),
    alias: t.boolean(),
    watchingOnly: t.boolean(),
    keptOut: t.boolean(),
    team: t.uint8(),
    headStartSeconds: t.uint8(),
    wins: t.uint32(),
  } satisfies Record<keyof MemberView, unknown>,
  "Member",
);

const RoomState = schema(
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
    party: t.string(),
    contest: t.string(),
  } satisfies Record<keyof RoomView, unknown>,
  "Room",
);

type RoomState = SchemaType<typeof RoomState>;

/**
 * Colyseus gives every room buffers of one size, and grows one only after printing a warning. This grows a large
 * room's own beforehand, through the two fields that its serializer offers to subclasses. Colyseus is pinned for
 * this, and the test of a room of 252 fails if an upgrade changes those fields.
 */
export class ViewSerializer extends SchemaSerializer<RoomState> {
  readonly #state = new RoomState();

  constructor() {
    super();
    this.reset(this.#state);
  }

  /** Copies a view into the state. Colyseus sends on only the fields whose values changed. */
  update({ members, departed, settings, series, party, contest, ...plain }: RoomView): void {
    const state = this.#state;
    const nested = {
      departed: JSON.stringify(departed),
      settings: JSON.stringify(settings),
      series: JSON.stringify(series),
      party: party ? JSON.stringify(party) : "",
      contest: contest ? JSON.stringify(contest) : "",
    };
    const texts = [...Object.values(nested), ...members.map((member) => member.name)];
    const listed = members.length + state.members.size;
    this.#growBuffers(
      texts.reduce((bytes, text) => bytes + Buffer.byteLength(text), (listed + 1) * MAX_BYTES_PER_MEMBER),
    );
    Object.assign(state, plain, nested);

    const present = new Set(members.map((member) => member.id));
    for (const id of Array.from(state.members.keys())) if (!present.has(id)) state.members.delete(id);
    for (const member of members) {
      state.members.set(member.id, Object.assign(state.members.get(member.id) ?? new MemberState(), member));
    }
  }

  #growBuffers(bytes: number): void {
    if (bytes <= this.fullEncodeBuffer.length) return;
    this.encoder.sharedBuffer = new Uint8Array(2 * bytes);
    this.fullEncodeBuffer = new Uint8Array(2 * bytes);
    this.fullEncodeBuffer[0] = Protocol.ROOM_STATE;
  }
}
