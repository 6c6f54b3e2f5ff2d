import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { NPM_REGISTRY } from "./guest-files.ts";
import { MACHINE_CACHE } from "./virtual-machine.ts";

// The guest reaches nothing, so it serves a lockfile's packages to itself, as plain files in a registry's layout.

const FOLDER = join(MACHINE_CACHE, "npm");
const PLATFORM = { cpu: "x64", os: "linux", libc: "glibc" };

/** Those that the guest would install. Only an entry under `packages:` has a resolution. */
function packagesIn(lockfile) {
  const fits = (fields) =>
    Object.entries(PLATFORM).every(([key, value]) => fields.match(` ${key}: \\[.*`)?.[0].includes(value) ?? true);
  return [...lockfile.matchAll(/^ {2}'?(\S+)@([^\s':]+)'?:\n( {4}resolution.*\n(?: {4}.*\n)*)/gm)]
    .filter(([, , , fields]) => fits(fields))
    .map(([, name, version]) => ({ name, version, file: `${name}/-/${name.split("/").at(-1)}-${version}.tgz` }));
}

async function download(packages) {
  const cwd = mkdtempSync(join(MACHINE_CACHE, "packing-"));
  try {
    await execa({ cwd })`npm pack --silent ${packages.map(({ name, version }) => `${name}@${version}`)}`;
    for (const { name, version, file } of packages) {
      const packed = join(cwd, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
      const { stdout } =
        await execa`tar --extract --to-stdout --file ${packed} --wildcards --no-wildcards-match-slash */package.json`;
      const integrity = `sha512-${createHash("sha512").update(readFileSync(packed)).digest("base64")}`;

      const index = join(FOLDER, `${name}.json`);
      const versions = existsSync(index) ? JSON.parse(readFileSync(index, "utf8")).versions : {};
      versions[version] = { ...JSON.parse(stdout), dist: { tarball: NPM_REGISTRY + file, integrity } };
      mkdirSync(dirname(join(FOLDER, file)), { recursive: true });
      writeFileSync(index, JSON.stringify({ name, "dist-tags": { latest: version }, versions }));
      renameSync(packed, join(FOLDER, file));
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Downloads the packages of a lockfile that the cache lacks. */
export async function fetchPackages(lockfile) {
  const missing = packagesIn(lockfile).filter(({ file }) => !existsSync(join(FOLDER, file)));
  if (missing.length > 0) await download([...new Map(missing.map((entry) => [entry.file, entry])).values()]);
}

/** Sends those that the guest lacks, and starts its registry. */
export async function servePackages(machine) {
  const present = new Set((await machine.run("mkdir -p /srv/npm && find /srv/npm -printf '%P\\n'")).split("\n"));
  const files = globSync("**/*.{tgz,json}", { cwd: FOLDER }).filter(
    (file) => file.endsWith("json") || !present.has(file),
  );
  await machine.send(FOLDER, files, "/srv/npm");
  await machine.run("systemctl start caddy");
}
