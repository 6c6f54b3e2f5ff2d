import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

/** A way to a server on loopback that delays each direction, and can be stalled, cut or garbled. */
export async function slowLink(site: string, oneWayMillis = 0) {
  const target = new URL(site);
  const sockets = new Set<Socket>();
  let held: (() => unknown)[] | undefined;
  let isCut = false;
  let tamper: ((chunk: Buffer) => void) | undefined;

  function carry(from: Socket, to: Socket) {
    const later = (deliver: () => unknown) => setTimeout(() => (held ? held.push(deliver) : deliver()), oneWayMillis);
    sockets.add(from.setNoDelay());
    from.on("data", (chunk) => later(() => to.write(chunk)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => to.destroy());
  }

  const proxy = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(target.port), "127.0.0.1");
    far.on("data", (chunk: Buffer) => tamper?.(chunk));
    carry(near, far);
    carry(far, near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }

  return {
    site: Object.assign(new URL(site), { port: (proxy.address() as AddressInfo).port }).href,
    stall: () => (held = []),
    cut,
    /** Overwrites the next text from the server that matches, and pads it so that its frame keeps its length. */
    garble: (pattern: RegExp, text: string) =>
      new Promise<void>((resolve) => {
        tamper = (chunk) => {
          const found = pattern.exec(chunk.toString("latin1"));
          if (!found) return;
          chunk.write(text.padEnd(found[0].length), found.index, "latin1");
          tamper = undefined;
          resolve();
        };
      }),
    mend() {
      const waiting = held ?? [];
      [held, isCut] = [undefined, false];
      for (const deliver of waiting) deliver();
    },
    close() {
      cut();
      proxy.close();
    },
  };
}
