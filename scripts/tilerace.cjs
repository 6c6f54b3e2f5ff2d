#!/usr/bin/env node
// The installed `tilerace` command. Like launch.cjs, it must run on any Node.
"use strict";
const os = require("os");
const path = require("path");
const { pathToFileURL } = require("url");
const { findNode, handOver } = require("./node.cjs");

// The package's own folder may belong to root, and an upgrade empties it.
const caches = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || path.join(os.homedir(), ".cache");
const bundle = path.join(__dirname, "..", "dist", "server.mjs");
const node = findNode(path.join(caches, "tilerace"));

if (node === process.execPath) void import(pathToFileURL(bundle).href);
else handOver(node, [bundle].concat(process.argv.slice(2)), process.env);
