//! Finds the browser version, which a shared page carries inside it.

use std::env;
use std::path::{Path, PathBuf};

use super::files;
use crate::base::{Message, message};
use crate::format::page::WebBuild;
use crate::platform::common::errors::{in_file, parse_file};

const SCRIPT: &str = "ticktoys.js";
const WASM: &str = "ticktoys.wasm";
const SOUND_DECODERS: &str = "ticktoys-sounds.wasm";

/// Looks in the `named` folder, or else in `TICKTOYS_WEB`, or else near the program.
pub(crate) fn find(named: Option<&Path>) -> Result<WebBuild, Message> {
    let variable = env::var_os("TICKTOYS_WEB").filter(|value| !value.is_empty()).map(PathBuf::from);
    let installed = || near(&env::current_exe().and_then(std::fs::canonicalize).ok()?);
    let folder = named.map(Path::to_owned).or(variable).or_else(installed);
    let folder = folder.ok_or_else(|| message!("web-build-missing"))?;
    read(&folder).map_err(|cause| in_file(&folder, message!("web-build-unusable", cause = cause)))
}

fn near(program: &Path) -> Option<PathBuf> {
    let own = program.parent()?;
    let above = own.parent().unwrap_or(own);
    let of_checkout = own.ends_with("release").then(|| above.join("web"));
    let folders = [own.join("web"), above.join("share/ticktoys/web")];
    folders.into_iter().chain(of_checkout).find(|folder| folder.join(WASM).is_file())
}

fn read(folder: &Path) -> Result<WebBuild, Message> {
    let wasm = |bytes: &[u8]| bytes.starts_with(b"\0asm").then(|| bytes.to_vec());
    Ok(WebBuild {
        wasm: read_part(&folder.join(WASM), wasm)?,
        sound_decoders: read_part(&folder.join(SOUND_DECODERS), wasm)?,
        script: read_part(&folder.join(SCRIPT), |bytes| {
            str::from_utf8(bytes).ok().filter(|text| !text.is_empty()).map(str::to_owned)
        })?,
    })
}

fn read_part<T>(path: &Path, parse: fn(&[u8]) -> Option<T>) -> Result<T, Message> {
    let (part, _) = parse_file(path, files::read(path), |bytes| {
        Ok((parse(bytes).ok_or_else(|| message!("web-build-damaged"))?, Vec::new()))
    })?;
    Ok(part)
}

#[cfg(test)]
#[allow(clippy::disallowed_methods, reason = "this test makes the folders")]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_nearest_build_is_taken() {
        let root = tempfile::tempdir().unwrap();
        let at = |path: &str| root.path().join(path);
        assert_eq!(near(&at("release/ticktoys")), None);
        for folder in ["web", "share/ticktoys/web", "release/web"] {
            fs::create_dir_all(at(folder)).unwrap();
            assert_ne!(near(&at("release/ticktoys")), Some(at(folder)), "it is still empty");
            fs::write(at(folder).join(WASM), "").unwrap();
            assert_eq!(near(&at("release/ticktoys")), Some(at(folder)));
            if folder == "web" {
                assert_eq!(near(&at("bin/ticktoys")), None, "this is no checkout");
            }
        }
    }
}
