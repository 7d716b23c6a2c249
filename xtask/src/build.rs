//! Builds the wasm modules into `www/pkg` and the site into `dist`.

use crate::packages::ensure_node_modules;
use crate::shell::{announce, node, root, run, scratch};
use crate::toolchain::{WASM, WasmToolchain};
use anyhow::Result;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::Command;
use wasm_bindgen_cli_support::Bindgen;

struct Module {
    name: &'static str,
    /// Whether it is built for size, because it counts towards the 2048 page's first load.
    small: bool,
}

const MODULES: [Module; 4] = [
    Module { name: "twenty48", small: true },
    Module { name: "twenty48_coach", small: false },
    Module { name: "slide", small: false },
    Module { name: "mines", small: false },
];

impl Module {
    fn build(&self, toolchain: &WasmToolchain) -> Result<()> {
        let Self { name, small } = *self;
        let (profile, level) = if small {
            ("wasm-small", "-Os --flatten --rereloop -Oz -Oz")
        } else {
            ("wasm-fast", "-O3")
        };
        let feature = format!("web-{}", name.replace('_', "-"));
        let mut cargo = toolchain.cargo()?;
        cargo.args([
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
        let (folder, stamp) =
            (root().join("www/pkg").join(name), scratch().join(format!("{name}.built-from")));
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

pub fn vite(subcommand: &str) -> Result<Command> {
    let mut vite = node("node_modules/vite/bin/vite.js")?;
    vite.args([subcommand, "--config", "xtask/site/vite.config.js"]);
    Ok(vite)
}

/// Installs what is missing and builds everything.
pub fn site() -> Result<WasmToolchain> {
    let toolchain = WasmToolchain::ensure()?;
    ensure_node_modules()?;
    for module in &MODULES {
        announce(&format!("Building the {} module", module.name));
        module.build(&toolchain)?;
    }
    announce("Bundling the site");
    run(&mut vite("build")?)?;
    run(vite("build")?.args(["--mode", "one-file"]))?;
    Ok(toolchain)
}
