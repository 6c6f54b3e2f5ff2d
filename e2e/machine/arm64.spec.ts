import { appendFileSync, existsSync, globSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { execa } from "execa";
import { freePort, ROOT } from "../driving/server.ts";
import { playRace } from "../hosting/headless-race.ts";
import { buildahEnvironment, commitStandIn } from "../hosting/image-base.ts";
import { test } from "../hosting/install-machine.ts";
import { expectListsWork, expectUploadWorks } from "./fixtures.ts";
import { MACHINE_CACHE } from "./virtual-machine.ts";

const QEMU = "/usr/bin/qemu-aarch64-static";

/** Stands in for the arm64 node:24-slim. Debian's stable release has too old a Node. Nothing in it is run here. */
async function arm64Files() {
  const root = join(MACHINE_CACHE, "arm64");
  const finished = `${root}.finished`;
  if (existsSync(finished)) return root;

  rmSync(root, { recursive: true, force: true });
  await execa`debootstrap --foreign --arch arm64 --variant minbase --include nodejs testing ${root}`;
  for (const archive of globSync(join(root, "var/cache/apt/archives/*.deb"))) {
    await execa`dpkg-deb --fsys-tarfile ${archive}`.pipe`tar --extract --keep-directory-symlink --directory ${root}`;
  }
  for (const folder of ["proc", "var", "usr/share/doc", "usr/share/locale"])
    rmSync(join(root, folder), { recursive: true });
  appendFileSync(join(root, "etc/passwd"), "node:x:1000:1000::/home/node:/bin/sh\n");
  writeFileSync(join(root, "etc/hosts"), "127.0.0.1 localhost\n");
  writeFileSync(finished, "");
  return root;
}

async function commitArm64StandIn(buildah) {
  const { stdout: container } = await buildah`buildah from scratch`;
  await buildah`buildah copy ${container} ${await arm64Files()} /`;
  await buildah`buildah config --arch arm64 --env PATH=/usr/local/bin:/usr/bin ${container}`;
  await buildah`buildah commit --rm --format docker ${container} stand-in-arm64`;
  return "localhost/stand-in-arm64";
}

test("the arm64 image builds with no emulation, and under QEMU serves a race and takes a picture", async ({
  scratch,
  launch,
}) => {
  const env = buildahEnvironment(scratch);
  const buildah = execa({ env, cwd: ROOT });
  // Debian's buildah cannot take two processors' bases from one name, so --from gives the build stage's, by its id.
  const { stdout: native } = await buildah`buildah images --quiet ${await commitStandIn(buildah)}`;
  const bases = ["--from", native, "--build-arg", `BASE=${await commitArm64StandIn(buildah)}`];
  await buildah`buildah build --format docker --pull-never --platform linux/arm64 ${bases} --tag tilerace .`;
  const image = JSON.parse((await buildah`buildah inspect --type image tilerace`).stdout).Docker;
  expect(image.architecture).toBe("arm64");

  // The kernel cannot start an arm64 program, so the server's own subprocesses must go through QEMU too.
  const { stdout: container } = await buildah`buildah from --pull-never tilerace`;
  writeFileSync(join(scratch, "node"), `#!${QEMU} /bin/bash\nexec ${QEMU} /usr/bin/node "$@"\n`, { mode: 0o755 });
  writeFileSync(join(scratch, "exec-path.cjs"), 'process.execPath = "/emulated/node";');
  await buildah`buildah copy ${container} ${QEMU} ${QEMU}`;
  await buildah`buildah copy ${container} ${scratch}/node ${scratch}/exec-path.cjs /emulated/`;

  const settings = [`PORT=${await freePort()}`, "HOST=127.0.0.1", "NODE_OPTIONS=--require /emulated/exec-path.cjs"];
  const inside = ["buildah", "run", ...settings.flatMap((setting) => ["--env", setting]), container, "--"];
  expect((await buildah`${inside} /emulated/node --print process.arch`).stdout).toBe("arm64");

  const { site } = await launch(env, { command: [...inside, "/emulated/node", "/usr/local/bin/tilerace", "serve"] });
  const [shell, ...check] = image.config.Healthcheck.Test.slice(1);
  await buildah`${inside} ${QEMU} /bin/${shell} ${check}`;
  await playRace(site);
  await expectUploadWorks(site);
  await expectListsWork(site);
});
