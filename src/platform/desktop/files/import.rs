//! Decodes a file that is brought into a project, on a thread and with this machine's fonts.

use crate::base::Message;
use crate::format::foreign::{FileKind, Fonts, Imported, read_drawing, read_imported_file};
use crate::platform::Background;

pub(crate) fn decode(
    read: impl FnOnce() -> Result<Vec<u8>, Message> + Send + 'static,
) -> Background<Result<Imported, Message>> {
    Background::start(|| {
        let bytes = read()?;
        match FileKind::of(&bytes) {
            FileKind::Drawing => read_drawing(&bytes, &Fonts::new(|it| it.load_system_fonts())),
            _ => read_imported_file(&bytes),
        }
    })
}
