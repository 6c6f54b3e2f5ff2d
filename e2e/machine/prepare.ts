// Runs before the machine suite: installs the host's programs, and makes the disks that have changed.
import { mkdirSync } from "node:fs";
import { execa } from "execa";
import { makeDisks } from "./disks.ts";
import { MACHINE_CACHE } from "./virtual-machine.ts";

const PACKAGES = "buildah debootstrap e2fsprogs git nbdkit openssh-client qemu-system-x86 qemu-user-static".split(" ");

if (process.getuid?.() !== 0)
  throw new Error("The machine suite installs packages and Debian itself, so it needs root.");

const { stdout } = await execa({
  reject: false,
})`dpkg-query --show --showformat ${"${db:Status-Status}\n"} ${PACKAGES}`;
if (stdout.match(/^installed$/gm)?.length !== PACKAGES.length) {
  const apt = execa({ stdio: "inherit", env: { DEBIAN_FRONTEND: "noninteractive" } });
  await apt`apt-get update --quiet`;
  await apt`apt-get install --quiet --yes --no-install-recommends ${PACKAGES}`;
}

mkdirSync(MACHINE_CACHE, { recursive: true });
await makeDisks();
