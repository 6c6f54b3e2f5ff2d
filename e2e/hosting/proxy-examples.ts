import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { LAN_NAME } from "../driving/chromium.ts";
import { ROOT } from "../driving/server.ts";

/** An example from deploy/, changed only where an operator would change it. */
function example(file, changes) {
  return Object.entries(changes).reduce(
    (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`deploy/${file} no longer has "${from}"`);
      return text.replaceAll(from, to);
    },
    readFileSync(join(ROOT, "deploy", file), "utf8"),
  );
}

/** The settings that an example's heading tells the operator to start the server with. */
export function settingsAdvisedBy(file) {
  const [, line] = /Start the server with: +(.*) tilerace/.exec(example(file, {}));
  return Object.fromEntries(line.split(" ").map((pair) => pair.split("=")));
}

/** Each gives the command that runs its proxy in the foreground, on loopback, with every file inside `folder`. */
const COMMANDS = {
  "nginx.conf"({ folder, port, upstream }) {
    const site = example("nginx.conf", {
      "listen 443": `listen 127.0.0.1:${port}`,
      "/etc/letsencrypt/live/example.org": folder,
      "example.org": LAN_NAME,
      "127.0.0.1:2567": upstream,
    });
    const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (use) => `${use}_temp_path ${folder}/${use};`,
    );
    const main = `daemon off; master_process off; pid ${folder}/pid; events {}`;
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

export async function startProxy(file, { folder, port, upstream }) {
  await execa({ cwd: folder })`openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${LAN_NAME}
    -addext subjectAltName=DNS:${LAN_NAME} -keyout privkey.pem -out fullchain.pem`;
  const [program, ...args] = COMMANDS[file]({ folder, port, upstream });
  const proxy = execa(program, args, { env: { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder }, reject: false });
  return {
    /** Resolves if the proxy ends, with what it said. */
    ended: proxy.then(({ message }) => message),
    async stop() {
      proxy.kill();
      await proxy;
    },
  };
}
