// Finds a Node that can run Tilerace, and fetches one if there is none. It must itself run on any Node.
"use strict";
const { spawn, spawnSync } = require("child_process");
const fs = require("fs");
const path = require("path");

const OLDEST = [22, 18];
const FETCHED = 24;
const isWindows = process.platform === "win32";

function isNewEnough(version) {
  const [major, minor] = version.split(".").map(Number);
  // Node 23 began to run TypeScript only at 23.6.
  return major === 23 ? minor >= 6 : major > OLDEST[0] || (major === OLDEST[0] && minor >= OLDEST[1]);
}

function runOrExit(command, args, options) {
  // On Windows, npm and npx are batch files.
  const ran = spawnSync(command, args, Object.assign({ stdio: ["ignore", 2, 2], shell: isWindows }, options));
  if (ran.status === 0) return;
  console.error(`"${command} ${args.join(" ")}" failed${ran.error ? `: ${ran.error.message}` : "."}`);
  process.exit(ran.status || 1);
}

/** The path of a good Node. One that has to be fetched is kept in the cache folder. */
function findNode(cache) {
  if (isNewEnough(process.versions.node)) return process.execPath;

  const home = path.join(cache, `node-${FETCHED}`);
  const finished = path.join(home, "fetched");
  if (!fs.existsSync(finished)) {
    const hasMicromamba = spawnSync("micromamba", ["--version"]).status === 0;
    console.error(
      `Tilerace needs Node ${OLDEST.join(".")} or later, and this is ${process.versions.node}. ` +
        `Fetching Node ${FETCHED} from ${hasMicromamba ? "conda-forge" : "npm"} into ${home}`,
    );
    fs.mkdirSync(cache, { recursive: true });
    fs.writeFileSync(finished, hasMicromamba ? fetchFromCondaForge(home) : fetchFromNpm(home));
  }
  return path.join(home, fs.readFileSync(finished, "utf8"));
}

function fetchFromCondaForge(home) {
  const channel = ["--override-channels", "--channel", "conda-forge"];
  runOrExit("micromamba", ["create", "--yes", "--quiet", "--prefix", home].concat(channel, `nodejs=${FETCHED}`), {
    shell: false,
  });
  return isWindows ? "node.exe" : path.join("bin", "node");
}

function fetchFromNpm(home) {
  fs.mkdirSync(home, { recursive: true });
  // npm 11 and later want a package's install script to be approved, and this one unpacks the program.
  fs.writeFileSync(path.join(home, "package.json"), JSON.stringify({ private: true, allowScripts: { node: true } }));
  runOrExit("npm", ["install", "--prefix", ".", "--global=false", `node@${FETCHED}`], { cwd: home });
  return path.join("node_modules", "node", "bin", isWindows ? "node.exe" : "node");
}

/** An environment in which `node` means this one. */
function withNode(node) {
  const name = Object.keys(process.env).find((key) => key.toUpperCase() === "PATH") || "PATH";
  return Object.assign({}, process.env, { [name]: path.dirname(node) + path.delimiter + process.env[name] });
}

/** Runs a program in this one's place: it gets this one's signals, and its exit code becomes this one's. */
function handOver(node, args, env) {
  const child = spawn(node, args, { stdio: "inherit", env });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (code) => process.exit(code === null ? 1 : code));
}

module.exports = { findNode, handOver, isNewEnough, runOrExit, withNode };
