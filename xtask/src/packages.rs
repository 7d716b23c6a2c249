//! Installs the npm packages and the browsers.

use crate::shell::{announce, node, output, program, root, run};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const NODE_ADVICE: &str = "install Node 20.19, or 22.12 or later, from https://nodejs.org";
const HEADLESS_SHELL: &str = "chromium-headless-shell";

/// Whether Vite runs on a version as `node --version` prints it. `engines` in `package.json` says the same.
fn is_supported_node(version: &str) -> bool {
    let mut numbers = version.trim_start_matches('v').split('.').map(str::parse::<u32>);
    let (Some(Ok(major)), Some(Ok(minor))) = (numbers.next(), numbers.next()) else { return false };
    (major == 20 && minor >= 19) || (major, minor) >= (22, 12)
}

/// The version of Node, if the tools run on it.
fn ensure_node() -> Result<String> {
    let version =
        output(program("node").context(NODE_ADVICE)?.arg("--version")).unwrap_or_default();
    ensure!(is_supported_node(&version), "Node {version} cannot build Tilebox: {NODE_ADVICE}");
    Ok(version)
}

/// Runs `npm ci` unless `node_modules` was installed from this very lock file by this version of
/// Node, on which npm's choice of native packages depends.
pub fn ensure_node_modules() -> Result<()> {
    let source = ensure_node()? + &fs::read_to_string(root().join("package-lock.json"))?;
    let stamp = root().join("node_modules/.installed-from");
    if fs::read_to_string(&stamp).is_ok_and(|installed| installed == source) {
        return Ok(());
    }
    let mut npm = program("npm").context(NODE_ADVICE)?;
    announce("Installing the npm packages");
    // No tool needs a script, and this package's own would start the build again.
    run(npm.args(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]))?;
    Ok(fs::write(stamp, source)?)
}

/// Installs Debian packages if we are root on such a system; otherwise says what to install.
fn install_debian(packages: &[&str], advice: &str) -> Result<()> {
    let is_root =
        program("id").ok().and_then(|mut id| output(id.arg("-u"))).is_some_and(|id| id == "0");
    if !is_root || program("apt-get").is_err() {
        bail!("{advice}");
    }
    announce(&format!("Installing {} with apt-get", packages.join(", ")));
    run(program("apt-get")?.args(["update", "-qq"]))?;
    run(program("apt-get")?
        .env("DEBIAN_FRONTEND", "noninteractive")
        .args(["install", "-y", "-qq"])
        .args(packages))
}

fn find_chromium() -> Option<PathBuf> {
    const PLACES: [&str; 10] = [
        "chromium",
        "google-chrome",
        "google-chrome-stable",
        "chromium-browser",
        "chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
        r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
        r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
    ];
    PLACES.iter().find_map(|place| which::which(place).ok())
}

/// The path of Chromium or Chrome: the `CHROMIUM` setting, one already installed, or Debian's.
pub fn ensure_chromium() -> Result<PathBuf> {
    if let Some(path) = std::env::var_os("CHROMIUM") {
        let path = Path::new(&path);
        return which::which(path)
            .with_context(|| format!("CHROMIUM is {}, which is not a program", path.display()));
    }
    let advice =
        "The browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path.";
    if find_chromium().is_none() {
        install_debian(&["chromium", HEADLESS_SHELL, "fonts-noto-cjk"], advice)?;
    }
    find_chromium().context(advice)
}

/// A script that is told where Chromium is.
pub fn in_chromium(script: &str) -> Result<Command> {
    let mut command = node(script)?;
    command.env("CHROMIUM", ensure_chromium()?);
    Ok(command)
}

/// The same engine without the browser's own window, if it is installed and `CHROMIUM` names no
/// other. Each test opens a new window, so the suite is much quicker in it.
pub fn ensure_chromium_for_tests() -> Result<PathBuf> {
    let whole = ensure_chromium()?;
    let is_chosen = std::env::var_os("CHROMIUM").is_some();
    Ok(if is_chosen { whole } else { which::which(HEADLESS_SHELL).unwrap_or(whole) })
}

/// Firefox, and WebKit with the virtual display that it needs.
pub fn ensure_other_browsers() -> Result<()> {
    let present = |name: &str| which::which(name).is_ok();
    if !(present("firefox-esr") || present("firefox")) {
        install_debian(&["firefox-esr"], "--all-browsers needs Firefox on PATH.")?;
    }
    if !(present("WebKitWebDriver") && present("xvfb-run")) {
        let advice = "--all-browsers needs WebKitWebDriver and xvfb-run (Debian: webkit2gtk-driver, xvfb, xauth).";
        install_debian(&["webkit2gtk-driver", "xvfb", "xauth"], advice)?;
    }
    Ok(())
}

#[test]
fn node_versions_are_judged_as_vite_does() {
    for version in ["v20.19.0", "v22.12.0", "v23.0.0", "v24.1.0"] {
        assert!(is_supported_node(version), "{version}");
    }
    for version in ["v18.20.0", "v20.18.3", "v21.7.3", "v22.11.0", ""] {
        assert!(!is_supported_node(version), "{version}");
    }
}
