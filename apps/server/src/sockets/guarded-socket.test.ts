import { CHANNEL } from "@tilerace/protocol";
import { Protocol } from "colyseus";
import { expect, test } from "vitest";
import { Sender } from "ws";
import { frameOf } from "./guarded-socket.ts";

test.each([5, 125, 126, 65_535, 65_536, 200_000])("a payload of %i bytes is framed as ws would frame it", (length) => {
  const json = "猫".padEnd(length - 4, "x");
  const payload = Buffer.concat([Buffer.of(Protocol.ROOM_DATA_BYTES, CHANNEL), Buffer.from(json)]);
  const expected = Buffer.concat(Sender.frame(payload, { fin: true, opcode: 2, mask: false }));

  const { bytes, payloadStart } = frameOf(json);
  expect([payload.length, bytes.equals(expected), bytes.length - payloadStart]).toEqual([length, true, length]);
});
