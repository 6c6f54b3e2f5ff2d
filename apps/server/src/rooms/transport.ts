import type { Server } from "node:http";
import { MOST_FRAME_BYTES } from "@tilerace/protocol";
import { WebSocketTransport } from "colyseus";
import type { Settings } from "../settings.ts";

/** Takes the server's sockets to Colyseus. */
export function openTransport(http: Server, _settings: Settings): WebSocketTransport {
  return new WebSocketTransport({ noServer: true, maxPayload: MOST_FRAME_BYTES }).attachToServer(http);
}
