import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { LAN_NAME } from "../driving/chromium.ts";
import { ROOT } from "../driving/server.ts";

/** An example from deploy/, changed only where an operator would change it. */
function example(file: string, changes: Record<string, string>) {
  return Object.entries(changes).reduce(
    (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`deploy/${file} no longer has "${from}"`);
      return text.replaceAll(from, to);
    },
    readFileSync(join(ROOT, "deploy", file), "utf8"),
  );
}

/** The settings that an example's heading tells the operator to start the server with. */
export function settingsAdvisedBy(file: string): Record<string, string> {
  const line = /Start the server with: +(.*) tilerace/.exec(example(file, {}))![1]!;
  return Object.fromEntries(line.split(" ").map((pair) => pair.split("=")));
}

interface Place {
  folder: string;
  port: number;
  upstream: string;
  /** Gives nginx the limits that its example advises for 10,000 viewers, in place of Debian's. */
  isForCrowd?: boolean;
}

/** Each gives the command that runs its proxy in the foreground, on loopback, with every file inside `folder`. */
const COMMANDS: Record<string, (place: Place) => string[]> = {
  "nginx.conf"({ folder, port, upstream, isForCrowd }) {
    const site = example("nginx.conf", {
      "listen 443": `listen 127.0.0.1:${port}`,
      "/etc/letsencrypt/live/example.org": folder,
      "example.org": LAN_NAME,
      "127.0.0.1:2567": upstream,
      "/run/nginx-tilerace": `${folder}/cache`,
    });
    const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (use) => `${use}_temp_path ${folder}/${use};`,
    );
    // Under root, the workers would run as a user who cannot read the folder.
    const user = process.getuid?.() === 0 ? "user root;" : "";
    const limits = isForCrowd ? /^# +(worker_rlimit_nofile .*)/m.exec(site)![1] : "events { worker_connections 768; }";
    const main = `daemon off; ${user} worker_processes auto; pid ${folder}/pid; ${limits}`;
    writeFileSync(join(folder, "nginx.conf"), `${main} http { access_log off; ${spools.join(" ")}\n${site}}`);
    return ["nginx", "-e", "stderr", "-c", join(folder, "nginx.conf")];
  },

  Caddyfile({ folder, port, upstream }) {
    const site = example("Caddyfile", {
      "example.org {": `${LAN_NAME}:${port} {\nbind 127.0.0.1\ntls ${folder}/fullchain.pem ${folder}/privkey.pem`,
      "127.0.0.1:2567": upstream,
    });
    writeFileSync(join(folder, "Caddyfile"), `{\nadmin off\nauto_https off\nlog {\nlevel error\n}\n}\n${site}`);
    return ["caddy", "run", "--config", join(folder, "Caddyfile")];
  },
};

export const EXAMPLES = Object.keys(COMMANDS);

function isListening(port: number) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

/** Resolves once it listens. */
export async function startProxy(file: string, place: Place) {
  const { folder, port } = place;
  await execa({ cwd: folder })`openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1
    -subj /CN=${LAN_NAME} -addext subjectAltName=DNS:${LAN_NAME},IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;
  const [program, ...args] = COMMANDS[file]!(place);
  const proxy = execa(program!, args, { env: { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder }, reject: false });
  while (!(await isListening(port))) {
    const ended = await Promise.race([proxy, sleep(20)]);
    if (ended) throw new Error(ended.message);
  }
  return {
    certificate: join(folder, "fullchain.pem"),
    async stop() {
      proxy.kill();
      await proxy;
    },
  };
}
