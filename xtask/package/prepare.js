// npm's `prepare` step: builds the package for `npm pack`, and for an install from a git URL.

import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";

const { npm_command: command = "", npm_config_local_prefix: project = "." } = process.env;
// npm also runs this after installing this project's own tools, which needs no build.
if (["install", "ci", "update"].includes(command) && realpathSync(project) === realpathSync(".")) process.exit();

// The build runs npm too, and these are meant for the outer one.
const isOuterSetting = (/** @type {string} */ name) => /^npm_config_(global|location|dry_run|json|omit)$/i.test(name);
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOuterSetting(name)));
// Standard output belongs to npm, which prints the archive's name there.
const { error, status } = spawnSync("cargo", ["xtask", "dist"], { env, stdio: ["ignore", 2, 2] });
if (error) console.error("Building Tilebox from its source needs Rust: https://rustup.rs");
process.exitCode = status ?? 1;
