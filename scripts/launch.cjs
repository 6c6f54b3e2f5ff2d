// Every npm script starts here, on whatever Node the machine has: so this file is plain, old JavaScript.
// It finds a Node that is new enough, installs the workspace if need be, and hands over to tasks.ts.
"use strict";
const fs = require("fs");
const path = require("path");
const { findNode, runOrExit, handOver, withNode } = require("./node.cjs");

// npm runs `prepare` to pack, and to install from a git URL. pnpm runs it after every install, the one below included.
const isPnpm = (process.env.npm_config_user_agent || "").startsWith("pnpm/");
if (process.argv[2] === "prepare" && isPnpm) process.exit(0);

const root = path.dirname(__dirname);
const node = findNode(path.join(root, ".cache"));
const env = withNode(node);

const lockfile = fs.readFileSync(path.join(root, "pnpm-lock.yaml"), "utf8");
const installedFrom = path.join(root, "node_modules", ".installed-lockfile");
if (!fs.existsSync(installedFrom) || fs.readFileSync(installedFrom, "utf8") !== lockfile) {
  const pnpm = require("../package.json").packageManager;
  runOrExit("npx", ["--yes", pnpm, "install", "--frozen-lockfile"], { cwd: root, env });
  fs.writeFileSync(installedFrom, lockfile);
}

handOver(node, [path.join(__dirname, "tasks.ts")].concat(process.argv.slice(2)), env);
