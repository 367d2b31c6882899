//! The wrappings around a project: zip, perhaps twice, a signature, gzip, and a preamble of code.

use std::borrow::Cow;
use std::io::{Cursor, Read as _};

use flate2::read::GzDecoder;
use zip::ZipArchive;

use super::{Graph, Read};
use crate::base::{Message, limits, message};

const ZIP: &[u8] = b"PK\x03\x04";
const GZIP: &[u8] = b"\x1f\x8b";
const SIGNED: &[u8] = b"SPRJ";
const SIGNATURE_BYTES: usize = 44;
const END_OF_PREAMBLE: &[u8] = b"!self smartRefStream!";
const MOST_ZIPS: usize = 3;

/// Whether a file begins as an Etoys project does. No JSON begins so.
pub(crate) fn is_etoys(bytes: &[u8]) -> bool {
    [ZIP, GZIP, SIGNED, b"'From "].iter().any(|start| bytes.starts_with(start))
}

pub(crate) struct Archive<'a> {
    project: Cow<'a, [u8]>,
    /// The zip that it was in, where old projects also keep their pictures.
    zip: Cow<'a, [u8]>,
}

impl<'a> Archive<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Read<Self> {
        if !is_etoys(bytes) {
            return Err(message!("etoys-other-file"));
        }
        let mut archive = Self { project: bytes.into(), zip: Cow::default() };
        for _ in 0..=MOST_ZIPS {
            if !archive.project.starts_with(ZIP) {
                return Ok(archive);
            }
            archive.zip = std::mem::take(&mut archive.project);
            archive.project = archive.find_project()?.into();
        }
        Err(message!("etoys-tangled"))
    }

    fn find_project(&self) -> Read<Vec<u8>> {
        let says_so = |manifest: Vec<u8>| position_after(&manifest, b"S-Expression").is_some();
        let project = self.member(|name| name.to_lowercase().ends_with(".pr"), drop)?;
        let manifest = || self.member(|name| name == "manifest", drop).ok().flatten();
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

    fn member(
        &self,
        is_wanted: impl Fn(&str) -> bool,
        pay: impl Fn(usize),
    ) -> Read<Option<Vec<u8>>> {
        let mut zip = ZipArchive::new(Cursor::new(&self.zip)).map_err(|_| cut())?;
        let Some(index) = find(&zip, is_wanted) else { return Ok(None) };
        inflate(zip.by_index(index).map_err(|_| cut())?, pay).map(Some)
    }

    /// The tagged stream, from its offset 0.
    pub(super) fn stream(&self) -> Read<Vec<u8>> {
        let unsigned = match self.project.starts_with(SIGNED) {
            true => self.project.get(SIGNATURE_BYTES..).ok_or_else(cut)?,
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

    /// The file that an address names, if the zip has it.
    pub(super) fn resource(&self, address: &str, payer: &Graph) -> Option<Vec<u8>> {
        let wanted = address.rsplit('/').next()?;
        payer.spend(self.zip.len() / 64).then_some(())?;
        let pay = |bytes: usize| _ = payer.spend(bytes / 32);
        let member = self.member(|name| name.rsplit('/').next() == Some(wanted), pay).ok()??;
        gunzip(&member, pay).ok()
    }
}

fn find<R: std::io::Read + std::io::Seek>(
    zip: &ZipArchive<R>,
    is_wanted: impl Fn(&str) -> bool,
) -> Option<usize> {
    zip.file_names().position(|name| name.is_ok_and(|it| is_wanted(&it)))
}

fn gunzip(bytes: &[u8], pay: impl Fn(usize)) -> Read<Vec<u8>> {
    if bytes.starts_with(GZIP) { inflate(GzDecoder::new(bytes), pay) } else { inflate(bytes, pay) }
}

/// `pay` is told how many bytes came out, even if they then prove to be of no use.
fn inflate(packed: impl std::io::Read, pay: impl Fn(usize)) -> Read<Vec<u8>> {
    let mut bytes = Vec::new();
    let outcome = packed.take(limits::ETOYS_BYTES + 1).read_to_end(&mut bytes);
    pay(bytes.len());
    outcome.map_err(|_| cut())?;
    match bytes.len() as u64 <= limits::ETOYS_BYTES {
        true => Ok(bytes),
        false => Err(message!("etoys-too-large", limit = limits::ETOYS_BYTES >> 20)),
    }
}

fn position_after(bytes: &[u8], mark: &[u8]) -> Option<usize> {
    bytes.windows(mark.len()).position(|it| it == mark).map(|start| start + mark.len())
}

fn cut() -> Message {
    message!("etoys-cut")
}
