import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { ROOT } from "../driving/server.ts";
import { BUILD_STAND_INS, IMAGE_REGISTRY, writeGuestDisk } from "./guest-files.ts";
import { fetchPackages, servePackages } from "./npm-registry.ts";
import { MACHINE_CACHE, VirtualMachine } from "./virtual-machine.ts";

// Building under emulation is slow, so it is done once, on disks that the tests copy. Docker's own cache then answers
// the tests' builds.

export const LAST_RELEASE = "667a0a2";
/** Has the stand-in images, and has built and published the last release. */
const BASE_DISK = join(MACHINE_CACHE, "base.disk");
/** Has also built and published the working tree. */
export const BUILT_DISK = join(MACHINE_CACHE, "built.disk");

/** A capital in the owner's name, as GitHub allows. */
export const REPOSITORY = "Some-Owner/Tilerace";
export const IMAGE = `${IMAGE_REGISTRY}/${REPOSITORY.toLowerCase()}`;
export const CLONE = "cd /root && git clone --quiet /srv/tilerace.git && cd tilerace";

const git = execa({ cwd: ROOT, stripFinalNewline: false });

/** Gives the guest a repository of two commits: the last release, with that tag, and then the working tree. */
export async function sendRepository(machine) {
  const folder = mkdtempSync(join(tmpdir(), "tilerace-repository-"));
  const [repository, released] = [join(folder, "tilerace.git"), join(folder, "released")];
  const inCopy = ["git", "--git-dir", repository, "-c", "user.name=test", "-c", "user.email=test@example.org"];
  try {
    await git`git init --bare --initial-branch main ${repository}`;
    await git`git archive --prefix released/ --output ${released}.tar ${LAST_RELEASE}`;
    await git`tar --extract --file ${released}.tar --directory ${folder}`;
    for (const tree of [released, ROOT]) {
      await git`${inCopy} --work-tree ${tree} add --all`;
      await git`${inCopy} --work-tree ${tree} commit --no-gpg-sign --message Snapshot`;
    }
    await git`${inCopy} tag ${LAST_RELEASE} HEAD~`;
    await git`${inCopy} gc`;
    await machine.run("rm -rf /srv/tilerace.git");
    await machine.send(folder, ["tilerace.git"], "/srv");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Builds a commit with `docker compose build`, and pushes its image to the guest's registry. */
async function buildAndPublish(machine, commit, tag) {
  await fetchPackages(
    commit === "main"
      ? readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8")
      : (await git`git show ${commit}:pnpm-lock.yaml`).stdout,
  );
  await servePackages(machine);
  await sendRepository(machine);
  const script = `${CLONE}
    git checkout --quiet ${commit}
    docker compose --progress plain build
    systemctl start docker-registry
    docker tag tilerace-tilerace ${IMAGE}:${tag}
    docker push ${IMAGE}:${tag}
    docker image rm tilerace-tilerace ${IMAGE}:${tag}
    rm -r /root/tilerace`;
  await machine.run(script, { stdout: "inherit", stderr: "inherit" });
}

/** Makes a disk again only if what it is made from has changed. */
async function whenStale(disk, sources, make) {
  const fingerprint = sources.reduce((hash, source) => hash.update(source), createHash("sha256")).digest("hex");
  const stamp = `${disk}.made-from`;
  if (existsSync(disk) && existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return fingerprint;

  console.log(`Making ${disk}…`);
  const started = Date.now();
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, fingerprint);
  console.log(`That took ${Math.round((Date.now() - started) / 1000)} s.`);
  return fingerprint;
}

/** The names and contents of the files that .dockerignore lets into a build. */
async function buildContext() {
  const allowed = readFileSync(join(ROOT, ".dockerignore"), "utf8").match(/(?<=^!).+/gm);
  const { stdout } =
    await git`git ls-files -z --cached --others --exclude-standard Dockerfile .dockerignore ${allowed}`;
  const files = stdout.split("\0").filter((file) => file && existsSync(join(ROOT, file)));
  return files.toSorted().flatMap((file) => [file, readFileSync(join(ROOT, file))]);
}

export async function makeDisks() {
  const recipe = readFileSync(join(import.meta.dirname, "guest-files.ts"));
  const base = await whenStale(BASE_DISK, [recipe, LAST_RELEASE], async () => {
    await writeGuestDisk(BASE_DISK);
    await VirtualMachine.with(BASE_DISK, async (machine) => {
      await machine.run(BUILD_STAND_INS);
      await buildAndPublish(machine, LAST_RELEASE, LAST_RELEASE);
      await machine.saveAs(BASE_DISK);
    });
  });

  await whenStale(BUILT_DISK, [base, ...(await buildContext())], () =>
    VirtualMachine.with(BASE_DISK, async (machine) => {
      await buildAndPublish(machine, "main", "latest");
      await machine.saveAs(BUILT_DISK);
    }),
  );
}
