//! Many files as one zip.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::Bytes;
use crate::base::{Message, message};

/// Each file comes with its path in the archive.
pub(crate) fn zip(files: &[(String, Bytes)]) -> Result<Vec<u8>, Message> {
    write(files).map_err(|error| message!("io-other", cause = error.to_string()))
}

fn write(files: &[(String, Bytes)]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(contents)?;
    }
    Ok(archive.finish()?.into_inner())
}
