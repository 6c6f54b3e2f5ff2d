import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa, execaSync } from "execa";
import { LAN_NAME } from "../driving/chromium.ts";
import { ROOT } from "../driving/server.ts";

const DEBIAN_NGINX = "/etc/nginx/nginx.conf";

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
  /** An operator's mistakes, as replacements in the example. */
  mistakes?: Record<string, string>;
}

/** The limits in Debian's own nginx.conf, after the command in the example's heading has been run on a copy. */
function nginxLimits(site: string, folder: string) {
  const copy = join(folder, "debian.conf");
  copyFileSync(DEBIAN_NGINX, copy);
  execaSync("sh", ["-c", /^# +(sed .*)/m.exec(site)![1]!.replace(DEBIAN_NGINX, copy)]);
  return readFileSync(copy, "utf8")
    .match(/^worker_.*|^events \{[^}]*\}/gm)!
    .join("\n");
}

/** Each gives the command that runs its proxy in the foreground, on loopback, with every file inside `folder`. */
const COMMANDS: Record<string, (place: Place) => string[]> = {
  "nginx.conf"({ folder, port, upstream, mistakes }) {
    const site = example("nginx.conf", {
      ...mistakes,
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
    const main = `daemon off; ${user} pid ${folder}/pid; ${nginxLimits(site, folder)}`;
    writeFileSync(join(folder, "nginx.conf"), `${main} http { access_log off; ${spools.join(" ")}\n${site}}`);
    // A service starts with this limit on open files.
    return ["prlimit", "--nofile=1024:", "nginx", "-e", "stderr", "-c", join(folder, "nginx.conf")];
  },

  Caddyfile({ folder, port, upstream, mistakes }) {
    const site = example("Caddyfile", {
      ...mistakes,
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
