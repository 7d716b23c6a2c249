//! Running other programs from the project's root.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Instant;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the project")
}

/// Ignored by git; holds installed tools and intermediate files.
pub fn scratch() -> PathBuf {
    root().join("target")
}

/// A program on `PATH`. Looking it up finds `npm.cmd` on Windows too.
pub fn program(name: &str) -> Result<Command> {
    let path = which::which(name).with_context(|| format!("{name} was not found on PATH"))?;
    Ok(program_at(&path))
}

pub fn program_at(path: &Path) -> Command {
    let mut command = Command::new(path);
    command.current_dir(root());
    command
}

/// A script run by Node. Going round `npx` spares a shell and its quoting.
pub fn node(script: &str) -> Result<Command> {
    let mut command = program("node")?;
    command.arg(script);
    Ok(command)
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("could not start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed ({status})");
    Ok(())
}

/// What a command prints, if it succeeds.
pub fn output(command: &mut Command) -> Option<String> {
    let output = command.stderr(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// Says what is being done, with the time since the first step.
pub fn announce(step: &str) {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let seconds = START.elapsed().as_secs();
    eprintln!("==> [{}:{:02}] {step}", seconds / 60, seconds % 60);
}
