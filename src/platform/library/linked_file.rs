//! The file on the user's disk that Save writes to, besides the library.

use std::rc::Rc;

use crate::base::{Message, message};
use crate::format::Fingerprint;
use crate::platform::common::storage::FileHandle;

#[derive(Clone)]
pub(crate) struct LinkedFile {
    pub handle: Rc<dyn FileHandle>,
    /// What it held when it was opened or last written. A file that was chosen for saving has none.
    pub contents: Option<Fingerprint>,
}

impl LinkedFile {
    /// Refuses if something else has changed the file.
    pub(crate) async fn write(self, text: &[u8]) -> Result<Self, Message> {
        if let Some(known) = self.contents
            && Fingerprint::of(&self.handle.read().await?) != known
        {
            return Err(message!("file-changed"));
        }
        self.handle.write(text).await?;
        Ok(Self { contents: Some(Fingerprint::of(text)), ..self })
    }
}
