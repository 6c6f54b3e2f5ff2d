import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Room, Server, WebSocketTransport } from "colyseus";
import { tuneCollector } from "../../apps/server/src/operations/collector.ts";
import { IDLE_PATCH_RATE } from "../../apps/server/src/sockets/synced-state.ts";

/**
 * The baseline: Colyseus's own transport, with the same settings for V8 and for the patch timer as Tilerace. Like a race,
 * it sends each message to the rival and back to its sender.
 */
class Relay extends Room {
  override patchRate = IDLE_PATCH_RATE;

  override onCreate(): void {
    this.onMessageBytes(0, (_client, bytes: Uint8Array) => this.broadcastBytes(0, bytes, {}));
  }
}

tuneCollector();
const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("relay", Relay);
await server.listen(0, "127.0.0.1");
console.log(`The relay is ready at http://127.0.0.1:${(http.address() as AddressInfo).port}/`);
