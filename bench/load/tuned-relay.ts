import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Alarm, systemClock } from "@tilerace/protocol";
import { Room, Server, type Client } from "colyseus";
import { tuneCollector } from "../../apps/server/src/operations/collector.ts";
import { MAX_ECHO_DELAY } from "../../apps/server/src/race/audience.ts";
import { frameOf, sendFrame, socketOf } from "../../apps/server/src/sockets/guarded-socket.ts";
import { IDLE_PATCH_RATE } from "../../apps/server/src/sockets/synced-state.ts";
import { GuardedTransport } from "../../apps/server/src/sockets/socket-server.ts";

/** The bare relay's job, with Tilerace's sockets and delayed echo: a message's echo travels with the rival's next. */
class TunedRelay extends Room {
  override patchRate = IDLE_PATCH_RATE;
  readonly #echoCheck = new Alarm(systemClock);
  #echo: { to: Client; lines: string; since: number } | undefined;

  override onJoin(client: Client): void {
    socketOf(client).onJson = (json) => this.#relay(client, json);
  }

  #relay(from: Client, json: string): void {
    const owed = this.#echo?.to;
    for (const client of this.clients) if (client !== from && client !== owed) send(client, json);
    if (this.#echo) this.#echo.lines += `\n${json}`;
    if (owed !== from) this.#sendEcho();
    this.#echo ??= { to: from, lines: json, since: systemClock.now() };
    if (!this.#echoCheck.isSet) this.#checkEcho();
  }

  #checkEcho(): void {
    const wait = this.#echo ? this.#echo.since + MAX_ECHO_DELAY - systemClock.now() : 0;
    if (wait > 0) this.#echoCheck.set(wait, () => this.#checkEcho());
    else this.#sendEcho();
  }

  #sendEcho(): void {
    if (this.#echo) send(this.#echo.to, this.#echo.lines);
    this.#echo = undefined;
  }
}

function send(client: Client, text: string): void {
  sendFrame(client, frameOf(text));
}

tuneCollector();
const http = createServer();
const transport = new GuardedTransport(console.error).attachToServer(http);
const server = new Server({ transport, greet: false });
server.define("relay", TunedRelay);
await server.listen(0, "127.0.0.1");
console.log(`The relay is ready at http://127.0.0.1:${(http.address() as AddressInfo).port}/`);
