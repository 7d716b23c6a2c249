//! Builds the wasm modules into `www/pkg` and the site into `dist`.

use crate::packages::ensure_node_modules;
use crate::shell::{announce, node, program, root, run, scratch};
use crate::toolchain::{WASM, WasmToolchain};
use anyhow::{Context, Result};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;
use wasm_bindgen_cli_support::Bindgen;

const FIRST_RELEASE: &str = "8eb138fe067150678540824cc3c058a597d35cc2";

/// What a module is built for.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Size,
    Speed,
    /// Speed, with the vector instructions that the networks need.
    Vectors,
}

struct Module {
    name: &'static str,
    aim: Aim,
}

/// `twenty48_page` is `twenty48` without what the page fetches later, in `archive`.
const MODULES: [Module; 7] = [
    Module { name: "twenty48", aim: Aim::Size },
    Module { name: "twenty48_page", aim: Aim::Size },
    Module { name: "archive", aim: Aim::Size },
    Module { name: "outside", aim: Aim::Size },
    Module { name: "twenty48_coach", aim: Aim::Vectors },
    Module { name: "slide", aim: Aim::Speed },
    Module { name: "mines", aim: Aim::Speed },
];

impl Module {
    fn build(&self, source: &Path, toolchain: &WasmToolchain) -> Result<()> {
        let Self { name, aim } = *self;
        let (profile, level) = match aim {
            Aim::Size => ("wasm-small", "-Os --flatten --rereloop -Oz -Oz"),
            Aim::Speed => ("wasm-fast", "-O3"),
            Aim::Vectors => ("wasm-simd", "-O3"),
        };
        let feature = format!("web-{}", name.replace('_', "-"));
        let mut cargo = toolchain.cargo()?;
        if aim == Aim::Vectors {
            cargo.env("RUSTFLAGS", "-C target-feature=+simd128");
        }
        cargo.current_dir(source).args([
            "rustc",
            "--package",
            "tilebox",
            "--lib",
            "--crate-type",
            "cdylib",
            "--target",
            WASM,
        ]);
        run(cargo.args(["--profile", profile, "--features", &feature]))?;

        let compiled = WasmToolchain::target_folder().join(WASM).join(profile).join("tilebox.wasm");
        let folder = source.join("www/pkg").join(name);
        fs::create_dir_all(source.join("target"))?;
        let stamp = source.join("target").join(format!("{name}.built-from"));
        let wasm = folder.join(format!("{name}_bg.wasm"));
        let mut inputs = DefaultHasher::new();
        (fs::read(&compiled)?, include_str!("build.rs")).hash(&mut inputs);
        let inputs = inputs.finish().to_string();
        if wasm.exists() && fs::read_to_string(&stamp).is_ok_and(|built| built == inputs) {
            return Ok(());
        }
        let mut bindgen = Bindgen::new();
        bindgen
            .input_path(&compiled)
            .out_name(name)
            .typescript(true)
            .omit_default_module_path(false);
        bindgen
            .remove_name_section(true)
            .remove_producers_section(true)
            .web(true)?
            .generate(&folder)?;
        // So that Node reads the module as ES wherever the folder is copied to.
        fs::write(folder.join("package.json"), "{ \"type\": \"module\" }\n")?;
        run(node("node_modules/binaryen/bin/wasm-opt")?
            .args(level.split(' '))
            .arg(&wasm)
            .arg("-o")
            .arg(&wasm))?;
        Ok(fs::write(stamp, inputs)?)
    }
}

fn bundle(source: &Path) -> Result<Command> {
    let mut vite = node("node_modules/vite/bin/vite.js")?;
    vite.args(["build", "--config"]).arg(source.join("xtask/site/vite.config.js"));
    Ok(vite)
}

/// Builds the first release from the repository's history, for the tests of upgrading from it.
pub fn first_release(toolchain: &WasmToolchain) -> Result<()> {
    let source = scratch().join("first-release");
    if source.join("dist/service-worker.js").exists() {
        return Ok(());
    }
    announce("Building the first release");
    let archive = scratch().join("first-release.tar");
    run(program("git")?.args(["archive", FIRST_RELEASE, "--output"]).arg(&archive))
        .context("the upgrade tests need a clone with its history; try `git fetch --unshallow`")?;
    fs::create_dir_all(&source)?;
    run(program("tar")?.arg("-xmf").arg(&archive).arg("-C").arg(&source))?;
    for name in ["twenty48", "twenty48_coach", "slide", "mines"] {
        Module { name, aim: Aim::Speed }.build(&source, toolchain)?;
    }
    run(&mut bundle(&source)?)
}

/// Installs what is missing and builds everything.
pub fn site() -> Result<WasmToolchain> {
    ensure_node_modules()?;
    let toolchain = WasmToolchain::ensure()?;
    for module in &MODULES {
        announce(&format!("Building the {} module", module.name));
        module.build(root(), &toolchain)?;
    }
    fs::copy(
        root().join("www/twenty48/endgames.bin"),
        root().join("www/pkg/twenty48_coach/endgames.bin"),
    )?;
    announce("Bundling the site");
    run(&mut bundle(root())?)?;
    run(bundle(root())?.args(["--mode", "one-file"]))?;
    Ok(toolchain)
}
