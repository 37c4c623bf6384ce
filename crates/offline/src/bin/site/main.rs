//! Builds the offline app into `target/site`. Run it as `cargo site`.
//!
//! All but the few files on top lie in a folder that is named after their contents, so that no
//! cache on the way can mix two versions.

mod index;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::process::Command;

use serde_json::json;
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// Contents by relative address.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR"));
    let target = source.ancestors().nth(2).ok_or("the crate is in no workspace")?.join("target");

    let mut app: Files =
        spillebord_app::assets().map(|(name, body)| (format!("assets/{name}"), body)).collect();
    app.extend(read(&source.join("web"))?);
    app.extend(compile(source, &target)?);
    let site = assemble(app, read(&source.join("top"))?);

    let folder = target.join("site");
    write(&site, &folder)?;
    println!("The site is in {}", folder.display());
    Ok(())
}

/// The WebAssembly and its bindings. Their types stay in `target/bindings`.
fn compile(source: &Path, target: &Path) -> Result<Files> {
    let mut cargo = Command::new("cargo");
    cargo.args("build --locked --lib --profile web --target wasm32-unknown-unknown".split(' '));
    if !cargo.arg("--target-dir").arg(target).current_dir(source).status()?.success() {
        return Err("the WebAssembly didn't compile; docs/offline.md says what it needs".into());
    }
    let bindings = target.join("bindings");
    Bindgen::new()
        .input_path(target.join("wasm32-unknown-unknown/web/spillebord_offline.wasm"))
        .out_name("spillebord")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(bindings.join("workers"))?;
    let mut files = read(&bindings)?;
    files.retain(|name, _| !name.ends_with(".d.ts"));
    Ok(files)
}

/// Puts the app in its version's folder, and tells the page and the service worker of it.
fn assemble(app: Files, mut site: Files) -> Files {
    let hash =
        BuildHasherDefault::<DefaultHasher>::new().hash_one((&app, &site, index::page("", &app)));
    let version = format!("{hash:016x}");
    let page = index::page(&version, &app);
    let worker = site.remove("service-worker.js").unwrap_or_default();
    site.extend(app.into_iter().map(|(name, body)| (format!("{version}/{name}"), body)));

    let release = json!({ "version": version, "files": site.keys().collect::<Vec<_>>() });
    let worker = [format!("const RELEASE = {release};\n\n").into_bytes(), worker].concat();
    site.extend([("index.html".into(), page.into()), ("service-worker.js".into(), worker)]);
    site
}

fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(name, fs::read(path)?);
        }
    }
    Ok(files)
}

fn write(files: &Files, folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (name, body) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, body)?;
    }
    Ok(())
}
