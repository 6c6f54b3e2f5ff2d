import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { standInFiles } from "../hosting/image-base.ts";
import { GUEST_FILES, SSH_KEY } from "./virtual-machine.ts";

/** The guest's own registries. The first is on Docker's bridge, where a build can reach it. */
export const NPM_REGISTRY = "http://172.17.0.1:4873/";
export const IMAGE_REGISTRY = "localhost:5000";

const PACKAGES = `systemd systemd-sysv udev dbus kmod iproute2 iptables linux-image-cloud-amd64 openssh-server sudo git
  docker.io docker-cli docker-buildx docker-compose docker-registry postgresql redis-server caddy`.split(/\s+/);

const NPMRC = `registry=${NPM_REGISTRY}\naudit=false\nupdate-notifier=false\n`;
const POSTGRES = "/usr/lib/postgresql/17";

const CONFIGURATION = {
  "etc/hostname": "guest\n",
  "etc/hosts": "127.0.0.1 localhost guest\n",
  // The guest's own address, where nothing answers. With no name server, Docker would try public ones.
  "etc/resolv.conf": "nameserver 10.0.2.15\n",
  "etc/systemd/network/ethernet.network": "[Match]\nName=eth0\n[Network]\nAddress=10.0.2.15/24\n",
  "etc/ssh/sshd_config.d/quick.conf": "UsePAM no\nKexAlgorithms curve25519-sha256\nPerSourcePenalties no\n",
  "etc/docker/registry/config.yml": `version: 0.1
storage: { filesystem: { rootdirectory: /var/lib/docker-registry } }
http: { addr: "${IMAGE_REGISTRY}" }
`,
  "etc/caddy/Caddyfile": ":4873 {\n root * /srv/npm\n try_files {path}.json {path}\n file_server\n}\n",
  "root/.npmrc": NPMRC,
  // The registry has only this platform's packages, so pnpm cannot look up the age of the rest.
  "stand-ins/node.Dockerfile": `FROM scratch
ADD node.tar /
ENV PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin pnpm_config_trust_lockfile=true
COPY npmrc /root/.npmrc
`,
  "stand-ins/npmrc": NPMRC,
  "stand-ins/services.Dockerfile": `FROM scratch AS programs
ADD services.tar /
ENV PATH=/usr/bin:${POSTGRES}/bin

FROM programs AS redis

FROM programs AS caddy
ENV XDG_DATA_HOME=/data
CMD ["caddy", "run", "--config", "/etc/caddy/Caddyfile"]

FROM programs AS postgres
COPY start-postgres /
RUN install -d -o postgres -m 700 /var/lib/postgresql/data /run/postgresql
USER postgres
ENV PGDATA=/var/lib/postgresql/data
STOPSIGNAL SIGINT
CMD ["bash", "-e", "/start-postgres"]
`,
  "stand-ins/start-postgres": `if [[ ! -e $PGDATA/PG_VERSION ]]; then
  initdb --encoding UTF8 --username "$POSTGRES_USER" --pwfile <(echo "$POSTGRES_PASSWORD")
  echo "host all all all scram-sha-256" >>"$PGDATA/pg_hba.conf"
  postgres --single postgres <<<"create database $POSTGRES_USER"
fi
exec postgres -c listen_addresses='*' -c unix_socket_directories=/run/postgresql
`,
};

/** In the guest: makes the images that stand in for Docker Hub's. */
export const BUILD_STAND_INS = `cd /stand-ins
docker build --quiet --file node.Dockerfile --tag node:24-slim .
for image in caddy:2 postgres:17 redis:7; do
  docker build --quiet --file services.Dockerfile --target "\${image%:*}" --tag "$image" .
done
docker builder prune --force
rm -r /stand-ins`;

const inGuest = execa({ env: { DEBIAN_FRONTEND: "noninteractive", LC_ALL: "C.UTF-8" } });

async function installDebian() {
  const finished = `${GUEST_FILES}.finished`;
  if (existsSync(finished) && readFileSync(finished, "utf8") === PACKAGES.join()) return;

  for (const path of [finished, GUEST_FILES]) rmSync(path, { recursive: true, force: true });
  await execa`debootstrap --variant=minbase trixie ${GUEST_FILES}`;
  // No service may start on the host.
  writeFileSync(join(GUEST_FILES, "usr/sbin/policy-rc.d"), "#!/bin/sh\nexit 101\n", { mode: 0o755 });
  await inGuest`chroot ${GUEST_FILES} apt-get install --yes --no-install-recommends ${PACKAGES}`;
  await inGuest`chroot ${GUEST_FILES} apt-get clean`;
  writeFileSync(finished, PACKAGES.join());
}

/** Debian's Caddy, Redis and PostgreSQL, with only the libraries that they load. */
async function packServices() {
  const programs = `/usr/bin/{bash,sh,dash,install,caddy,redis-{server,check-rdb,cli}} ${POSTGRES}/bin/{postgres,initdb,pg_isready}`;
  const data = `${POSTGRES}/lib/{plpgsql,dict_snowball}.so /usr/share/{postgresql,zoneinfo} /etc/{passwd,group}`;
  const script = `libraries=$(for program in ${programs}; do /lib64/ld-linux-x86-64.so.2 --list $program; done | grep -o '/[^ ]*')
    tar --create --file /stand-ins/services.tar /bin /lib /lib64 ${programs} ${data} \
      $(for file in $libraries; do echo $(realpath $(dirname $file))/$(basename $file) $(realpath $file); done | xargs -n1 | sort -u)`;
  await inGuest`chroot ${GUEST_FILES} bash -ec ${script}`;
}

/** Writes a disk with Debian, systemd, Docker, Node and PostgreSQL. */
export async function writeGuestDisk(disk) {
  await installDebian();
  if (!existsSync(SSH_KEY)) await execa`ssh-keygen -q -t ed25519 -N ${""} -f ${SSH_KEY}`;
  const files = { ...CONFIGURATION, "root/.ssh/authorized_keys": readFileSync(`${SSH_KEY}.pub`) };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(GUEST_FILES, name)), { recursive: true });
    writeFileSync(join(GUEST_FILES, name), content);
  }

  const systemctl = ["chroot", GUEST_FILES, "systemctl"];
  await inGuest`${systemctl} enable systemd-networkd`;
  // Each test starts those that it needs.
  await inGuest`${systemctl} disable caddy docker-registry postgresql redis-server`;
  await inGuest`${systemctl} mask systemd-networkd-wait-online timers.target getty.target`;

  const node = await standInFiles();
  await execa`cp --archive ${node}/usr/local ${GUEST_FILES}/usr`;
  await execa`tar --create --file ${GUEST_FILES}/stand-ins/node.tar --directory ${node} .`;
  await packServices();
  rmSync(disk, { force: true });
  await execa`mkfs.ext4 -q -E lazy_itable_init=0 -d ${GUEST_FILES} ${disk} 16G`;
}
