//! Finds the browser version, which a shared page carries inside it.

use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

use zip::ZipArchive;

use super::{files, saving};
use crate::base::{Message, limits, message};
use crate::format::page::WebBuild;
use crate::platform::common::errors::{check_size, in_file, parse_file, unreadable};

const SCRIPT: &str = "ticktoys.js";
const WASM: &str = "ticktoys.wasm";
const SOUND_DECODERS: &str = "ticktoys-sounds.wasm";
/// The copy of a zip that was chosen, beside the file of preferences.
const KEPT: &str = "web.zip";

/// Reads the `named` folder or zip, or else the one in `TICKTOYS_WEB`. With neither, it takes the
/// first build that fits: near the program, or kept beside the `preferences`.
pub(crate) fn find(named: Option<&Path>, preferences: Option<&Path>) -> Result<WebBuild, Message> {
    let variable = env::var_os("TICKTOYS_WEB").filter(|value| !value.is_empty()).map(PathBuf::from);
    if let Some(place) = named.or(variable.as_deref()) {
        return read(place);
    }
    let installed = env::current_exe().and_then(fs::canonicalize).ok().and_then(|it| near(&it));
    let kept = preferences.map(|file| file.with_file_name(KEPT)).filter(|zip| zip.is_file());
    let mut builds = installed.iter().chain(&kept).map(|place| read(place));
    let first = builds.next().ok_or_else(|| message!("web-build-missing"))?;
    first.or_else(|cause| builds.find_map(Result::ok).ok_or(cause))
}

/// Copies a zip to where `find` looks, since a folder of downloads gets cleared.
#[cfg(feature = "gui")]
pub(crate) fn keep(zip: &Path, preferences: &Path) -> Result<(), Message> {
    let bytes = files::read(zip).map_err(|error| unreadable(zip, &error))?;
    // If this fails, so does the write, which says why.
    _ = preferences.parent().map(fs::create_dir_all);
    saving::overwrite(&preferences.with_file_name(KEPT), &bytes)
}

fn near(program: &Path) -> Option<PathBuf> {
    let own = program.parent()?;
    let above = own.parent().unwrap_or(own);
    let of_checkout = own.ends_with("release").then(|| above.join("web"));
    let folders = [own.join("web"), above.join("share/ticktoys/web")];
    folders.into_iter().chain(of_checkout).find(|folder| folder.join(WASM).is_file())
}

fn read(place: &Path) -> Result<WebBuild, Message> {
    let build = if place.is_dir() {
        assemble(|name| files::read(&place.join(name)))
    } else {
        let zip = files::read(place).map_err(|error| unreadable(place, &error))?;
        match ZipArchive::new(Cursor::new(zip)) {
            Ok(mut zip) => assemble(|name| unzip(&mut zip, name)),
            Err(_) => Err(message!("web-build-no-zip")),
        }
    };
    build.map_err(|cause| in_file(place, cause))
}

fn assemble(mut read: impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<WebBuild, Message> {
    let wasm = |bytes: &[u8]| bytes.starts_with(b"\0asm").then(|| bytes.to_vec());
    let text = |bytes: &[u8]| str::from_utf8(bytes).ok().map(str::to_owned);
    let program = parse_part(WASM, read(WASM), wasm)?;
    let sound_decoders = parse_part(SOUND_DECODERS, read(SOUND_DECODERS), wasm)?;
    WebBuild::new(parse_part(SCRIPT, read(SCRIPT), text)?, program, sound_decoders)
}

fn parse_part<T>(
    name: &str,
    contents: io::Result<Vec<u8>>,
    parse: fn(&[u8]) -> Option<T>,
) -> Result<T, Message> {
    let parsed = parse_file(name.as_ref(), contents, |bytes| {
        Ok((parse(bytes).ok_or_else(|| message!("web-build-damaged"))?, Vec::new()))
    });
    parsed.map(|(part, _)| part).map_err(|cause| message!("web-build-unusable", cause = cause))
}

/// The file of that name, in whichever folder of the zip.
fn unzip(zip: &mut ZipArchive<Cursor<Vec<u8>>>, name: &str) -> io::Result<Vec<u8>> {
    let is_wanted = |path: &str| path.rsplit('/').next() == Some(name);
    let index = zip.file_names().position(|path| path.is_ok_and(|path| is_wanted(&path)));
    let file = zip.by_index(index.ok_or(ErrorKind::NotFound)?)?;
    check_size(file.size())?;
    let mut bytes = Vec::new();
    file.take(limits::FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
#[allow(clippy::disallowed_methods, reason = "this test makes the folders")]
mod tests {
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
