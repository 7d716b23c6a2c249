//! Finds or installs a Rust that can build for WebAssembly.

use crate::shell::{announce, output, program, program_at, run, scratch};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const WASM: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";

/// The machine's own Rust, or the folder of programs of one that we installed.
pub struct WasmToolchain(Option<PathBuf>);

fn has_wasm_target(mut rustc: Command) -> bool {
    let libraries = output(rustc.args(["--print", "target-libdir", "--target", WASM]));
    libraries.is_some_and(|folder| Path::new(&folder).is_dir())
}

impl WasmToolchain {
    pub fn ensure() -> Result<Self> {
        if has_wasm_target(program("rustc")?) {
            return Ok(Self(None));
        }
        let prefix = scratch().join(format!("rust-{CONDA_RUST}"));
        let programs = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" });
        let installed = || has_wasm_target(program_at(&programs.join("rustc")));
        if installed() {
            return Ok(Self(Some(programs)));
        }
        if let Ok(mut rustup) = program("rustup") {
            announce("Installing the WebAssembly target with rustup");
            if output(rustup.args(["target", "add", WASM])).is_some()
                && has_wasm_target(program("rustc")?)
            {
                return Ok(Self(None));
            }
            eprintln!("rustup could not add it.");
        }
        if let Ok(mut micromamba) = program("micromamba") {
            announce(&format!(
                "Installing Rust {CONDA_RUST} with the WebAssembly target from conda-forge"
            ));
            micromamba
                .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
                .arg(&prefix);
            run(micromamba
                .args([format!("rust={CONDA_RUST}"), format!("rust-std-{WASM}={CONDA_RUST}")]))?;
            if installed() {
                return Ok(Self(Some(programs)));
            }
        }
        bail!(
            "Rust has no {WASM} target. Run `rustup target add {WASM}`, or install micromamba, and try again."
        )
    }

    /// Cargo, building into a folder of its own so that it can run beside the native build, and
    /// two compilers never undo each other's work.
    pub fn cargo(&self) -> Result<Command> {
        let mut cargo = match &self.0 {
            None => program("cargo")?,
            Some(programs) => {
                let path = std::env::var_os("PATH").unwrap_or_default();
                let path = std::iter::once(programs.clone()).chain(std::env::split_paths(&path));
                let mut cargo = program_at(&programs.join("cargo"));
                cargo.env(
                    "PATH",
                    std::env::join_paths(path).context("the project's path cannot go on PATH")?,
                );
                cargo.env("RUSTC", programs.join("rustc")).env_remove("CARGO");
                cargo
            }
        };
        cargo.env("CARGO_TARGET_DIR", self.target_folder());
        Ok(cargo)
    }

    pub fn target_folder(&self) -> PathBuf {
        scratch().join("wasm")
    }
}

/// rustfmt and clippy, which a minimal Rust install leaves out.
pub fn ensure_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(program("cargo")?.args([subcommand, "--version"])).is_none() {
            announce(&format!("Installing {component} with rustup"));
            run(program("rustup")?.args(["component", "add", component]))?;
        }
    }
    Ok(())
}
