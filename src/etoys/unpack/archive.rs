//! Removes the wrappers around a project: zip (perhaps twice), a signature, gzip, and a preamble of
//! code.

use std::borrow::Cow;
use std::io::{Cursor, Read as _};

use flate2::read::GzDecoder;
use zip::ZipArchive;

use super::Graph;
use super::error::{Unpacked, too_complex, truncated};
use crate::base::{limits, message};

const ZIP: &[u8] = b"PK\x03\x04";
const GZIP: &[u8] = b"\x1f\x8b";
const SIGNED: &[u8] = b"SPRJ";
const SIGNATURE_BYTES: usize = 44;
const END_OF_PREAMBLE: &[u8] = b"!self smartRefStream!";
const MAX_ZIPS: usize = 3;

/// Whether a file begins as an Etoys project does. No JSON begins so.
pub(crate) fn is_etoys(bytes: &[u8]) -> bool {
    [ZIP, GZIP, SIGNED, b"'From "].iter().any(|start| bytes.starts_with(start))
}

pub(crate) struct Archive<'a> {
    project: Cow<'a, [u8]>,
    /// The innermost zip, where old projects also keep their pictures.
    zip: Cow<'a, [u8]>,
}

impl<'a> Archive<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Unpacked<Self> {
        if !is_etoys(bytes) {
            return Err(message!("etoys-other-file"));
        }
        let mut archive = Self { project: bytes.into(), zip: Cow::default() };
        for _ in 0..=MAX_ZIPS {
            if !archive.project.starts_with(ZIP) {
                return Ok(archive);
            }
            archive.zip = std::mem::take(&mut archive.project);
            archive.project = archive.find_project()?.into();
        }
        Err(too_complex())
    }

    fn find_project(&self) -> Unpacked<Vec<u8>> {
        let says_so = |manifest: Vec<u8>| position_after(&manifest, b"S-Expression").is_some();
        let project = self.read_member(|name| name.to_lowercase().ends_with(".pr"), drop)?;
        let manifest = || self.read_member(|name| name == "manifest", drop).ok().flatten();
        match project {
            Some(project) if is_etoys(&project) => Ok(project),
            _ if manifest().is_some_and(says_so) || self.has(|name| name.ends_with(".sexp")) => {
                Err(message!("etoys-s-expression"))
            }
            project => project.ok_or_else(|| message!("etoys-no-member")),
        }
    }

    fn has(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        ZipArchive::new(Cursor::new(&self.zip)).is_ok_and(|zip| find(&zip, is_wanted).is_some())
    }

    fn read_member(
        &self,
        is_wanted: impl Fn(&str) -> bool,
        charge: impl Fn(usize),
    ) -> Unpacked<Option<Vec<u8>>> {
        let mut zip = ZipArchive::new(Cursor::new(&self.zip)).map_err(|_| truncated())?;
        let Some(index) = find(&zip, is_wanted) else { return Ok(None) };
        inflate(zip.by_index(index).map_err(|_| truncated())?, charge).map(Some)
    }

    /// The project's tagged stream, without the wrappers.
    pub(super) fn stream(&self) -> Unpacked<Vec<u8>> {
        let unsigned = match self.project.starts_with(SIGNED) {
            true => self.project.get(SIGNATURE_BYTES..).ok_or_else(truncated)?,
            false => &self.project,
        };
        let mut bytes = gunzip(unsigned, drop)?;
        match position_after(&bytes, END_OF_PREAMBLE) {
            Some(start) => drop(bytes.drain(..start)),
            None if bytes.trim_ascii_start().starts_with(b"(") => {
                return Err(message!("etoys-s-expression"));
            }
            None => return Err(message!("etoys-other-file")),
        }
        Ok(bytes)
    }

    /// The file that a URL names, if the zip has it.
    pub(super) fn resource(&self, url: &str, graph: &Graph) -> Option<Vec<u8>> {
        let wanted = url.rsplit('/').next()?;
        graph.spend(self.zip.len() / 64).then_some(())?;
        let charge = |bytes: usize| _ = graph.spend(bytes / 32);
        let read_member =
            self.read_member(|name| name.rsplit('/').next() == Some(wanted), charge).ok()??;
        gunzip(&read_member, charge).ok()
    }
}

fn find<R: std::io::Read + std::io::Seek>(
    zip: &ZipArchive<R>,
    is_wanted: impl Fn(&str) -> bool,
) -> Option<usize> {
    zip.file_names().position(|name| name.is_ok_and(|name| is_wanted(&name)))
}

fn gunzip(bytes: &[u8], charge: impl Fn(usize)) -> Unpacked<Vec<u8>> {
    if bytes.starts_with(GZIP) {
        inflate(GzDecoder::new(bytes), charge)
    } else {
        inflate(bytes, charge)
    }
}

/// `charge` is told how many bytes came out, even if inflating then fails.
fn inflate(packed: impl std::io::Read, charge: impl Fn(usize)) -> Unpacked<Vec<u8>> {
    let mut bytes = Vec::new();
    let outcome = packed.take(limits::ETOYS_BYTES + 1).read_to_end(&mut bytes);
    charge(bytes.len());
    outcome.map_err(|_| truncated())?;
    match bytes.len() as u64 <= limits::ETOYS_BYTES {
        true => Ok(bytes),
        false => Err(message!("etoys-too-large", limit = limits::ETOYS_BYTES >> 20)),
    }
}

fn position_after(bytes: &[u8], mark: &[u8]) -> Option<usize> {
    bytes.windows(mark.len()).position(|window| window == mark).map(|start| start + mark.len())
}
