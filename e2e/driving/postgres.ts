import { execFile, execFileSync } from "node:child_process";
import { chownSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./server.ts";

const USER = "tilerace";

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
function programFolder() {
  const newest = globSync("/usr/lib/postgresql/*/bin/initdb")
    .toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .at(-1);
  if (!newest) throw new Error("These tests need PostgreSQL: apt-get install postgresql");
  return dirname(newest);
}

/** PostgreSQL will not run as root, so root borrows the account that the package makes. */
function account() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

/**
 * A PostgreSQL server of its own, with empty data, on a free port of loopback. Only a user called "guarded" is asked
 * for a password. `remove` leaves nothing of it.
 */
export async function startPostgres() {
  const programs = programFolder();
  const owner = account();
  const folder = mkdtempSync(join(tmpdir(), "tilerace-postgres-"));
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const data = join(folder, "data");
  const port = await freePort();
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(programs, program), args, { cwd: folder, ...owner });
  const urlOf = (database: string) => `postgres://${USER}@127.0.0.1:${port}/${database}`;
  let isRunning = false;
  let databases = 0;

  const postgres = {
    url: urlOf("postgres"),
    /** Gives the URL of another, empty database. */
    async newDatabase(...options: string[]) {
      const name = `database_${++databases}`;
      await run("createdb", "--host", "127.0.0.1", "--port", String(port), "--username", USER, ...options, name);
      return urlOf(name);
    },
    sql: (url: string, statements: string) => run("psql", "--set", "ON_ERROR_STOP=1", "--command", statements, url),
    /** The server's own process, and then those that it has started. */
    pids() {
      const [leader] = readFileSync(join(data, "postmaster.pid"), "utf8").split("\n");
      const children = execFileSync("ps", ["--ppid", leader!, "--format", "pid="], { encoding: "utf8" });
      return [leader, ...children.match(/\d+/g)!].map(Number);
    },
    /** Stops or continues every process of the server, with its sockets left open. */
    signal(name: NodeJS.Signals) {
      // While it is stopped, it neither starts any of them nor reaps one that has ended.
      const leader = postgres.pids()[0]!;
      process.kill(leader, "SIGSTOP");
      for (const pid of [...postgres.pids().slice(1), leader]) process.kill(pid, name);
    },
    /** After a stop, it comes back with the same data on the same port. */
    async start() {
      // The tests crash PostgreSQL but never the machine, so nothing needs to reach the disk.
      const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off`;
      await run("pg_ctl", "start", "--wait", "--pgdata", data, "--log", join(folder, "log"), "--options", options);
      isRunning = true;
    },
    /** The mode "immediate" is a crash. */
    async stop(mode = "fast") {
      if (isRunning) await run("pg_ctl", "stop", "--wait", "--pgdata", data, "--mode", mode);
      isRunning = false;
    },
    async restart(mode?: string) {
      await postgres.stop(mode);
      await postgres.start();
    },
    async remove() {
      await postgres.stop("immediate");
      rmSync(folder, { recursive: true, force: true });
    },
  };

  await run(
    "initdb",
    "--pgdata",
    data,
    "--username",
    USER,
    "--auth",
    "trust",
    "--encoding",
    "UTF8",
    "--no-locale",
    "--no-sync",
  );
  writeFileSync(
    join(data, "pg_hba.conf"),
    "host all guarded 127.0.0.1/32 scram-sha-256\nhost all all 127.0.0.1/32 trust",
  );
  await postgres.start();
  return postgres;
}
