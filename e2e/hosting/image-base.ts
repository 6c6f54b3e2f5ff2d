import { copyFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { CACHE, fromCondaForge } from "./install-machine.ts";

const AUTHORITIES = "/etc/extra-authorities.crt";

/**
 * A folder that stands in for node:24-slim where no image can be pulled. Like that image, it has a minimal Debian,
 * Node in /usr/local and a user `node`, and no compiler, git or ca-certificates.
 */
export async function standInFiles() {
  const root = join(CACHE, "stand-in-base");
  const finished = `${root}.finished`;
  if (existsSync(finished)) return root;

  rmSync(root, { recursive: true, force: true });
  await execa`debootstrap --variant=minbase bookworm ${root}`;
  for (const folder of ["usr/local", "usr/share/doc", "usr/share/locale", "var/cache/apt", "var/lib/apt/lists"]) {
    rmSync(join(root, folder), { recursive: true });
  }
  await fromCondaForge(join(root, "usr/local"), "--relocate-prefix", "/usr/local", "--always-copy", "nodejs=24");
  await execa`chroot ${root} useradd --uid 1000 --create-home node`;
  writeFileSync(finished, "");
  return root;
}

/** The environment of a buildah that keeps its images in this folder, and needs no engine, daemon or namespaces. */
export function buildahEnvironment(folder) {
  const env = { BUILDAH_ISOLATION: "chroot", CONTAINERS_STORAGE_CONF: join(folder, "storage.conf") };
  const storage = ['driver = "vfs"', `graphroot = "${folder}/images"`, `runroot = "${folder}/run"`];
  writeFileSync(env.CONTAINERS_STORAGE_CONF, ["[storage]", ...storage].join("\n"));
  return env;
}

/** Adds the stand-in to buildah's store, and gives its name. */
export async function commitStandIn(buildah) {
  const { stdout: container } = await buildah`buildah from scratch`;
  const { stdout: mounted } = await buildah`buildah mount ${container}`;
  await execa`cp --archive ${await standInFiles()}/. ${mounted}`;
  await buildah`buildah config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin ${container}`;

  // Where the registry is reached through a proxy with its own certificates, the build must trust them too.
  if (process.env.NODE_EXTRA_CA_CERTS) {
    copyFileSync(process.env.NODE_EXTRA_CA_CERTS, join(mounted, AUTHORITIES));
    await buildah`buildah config --env NODE_EXTRA_CA_CERTS=${AUTHORITIES} ${container}`;
  }
  await buildah`buildah commit --rm --format docker ${container} stand-in`;
  return "localhost/stand-in";
}
