//! Builds the site into `dist`, and the sites of past releases into `target/releases`.

use crate::modules;
use crate::packages::ensure_node_modules;
use crate::shell::{announce, node, program, run, scratch};
use crate::toolchain::WasmToolchain;
use anyhow::{Context, Result};
use std::process::Command;
use std::{fs, thread};

const RELEASES: [&str; 2] =
    ["8eb138fe067150678540824cc3c058a597d35cc2", "2cb3ecd4ef83998327375f067379d1ff10f55dac"];

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// To play here: larger, and without the one-file game or the modules' types.
    Quick,
    /// To publish.
    Full,
}

fn bundle() -> Result<Command> {
    let mut vite = node("node_modules/vite/bin/vite.js")?;
    vite.args(["build", "--config", "xtask/site/vite.config.js"]);
    Ok(vite)
}

/// Installs what is missing and builds the modules and the site.
pub fn build(build: Build) -> Result<WasmToolchain> {
    let toolchain = thread::scope(|scope| {
        let installing = scope.spawn(ensure_node_modules);
        let npm = || installing.join().expect("it does not panic");
        let toolchain = WasmToolchain::ensure()?;
        match build {
            Build::Quick => modules::quick(&toolchain).and(npm())?,
            Build::Full => modules::full(&toolchain, npm)?,
        }
        anyhow::Ok(toolchain)
    })?;
    announce("Bundling the site");
    run(&mut bundle()?)?;
    if build == Build::Full {
        run(bundle()?.args(["--mode", "one-file"]))?;
    }
    Ok(toolchain)
}

/// Builds each release from the repository's history with its own command, unless that has been done.
pub fn build_releases() -> Result<()> {
    for (index, commit) in RELEASES.into_iter().enumerate() {
        let source = scratch().join(format!("releases/{}", index + 1));
        if source.join("dist/2048.html").exists() {
            continue;
        }
        announce(&format!("Building release {}", &commit[..7]));
        fs::create_dir_all(&source)?;
        let packed = source.with_extension("tar");
        run(program("git")?.args(["archive", commit, "--output"]).arg(&packed))
            .context("this needs a clone with its history; try `git fetch --unshallow`")?;
        run(program("tar")?.arg("-xmf").arg(&packed).arg("-C").arg(&source))?;
        // This project's flags would reach it through the folders above.
        run(program("cargo")?.current_dir(&source).env("RUSTFLAGS", "").args(["xtask", "dist"]))?;
    }
    Ok(())
}
