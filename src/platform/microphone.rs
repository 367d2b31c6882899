//! The microphone. It is asked for when a `Microphone` is opened, and released when that is dropped.

pub(crate) use crate::platform::common::microphone::{Capture, Ending, Heard, MicrophoneError};
pub(crate) use crate::platform::host::sound::microphone::start as system_device;

/// Starts filling a capture, and returns at once.
pub(crate) type Device = fn(Capture);

pub(crate) struct Microphone(Capture);

impl Microphone {
    pub(crate) fn open(device: Option<Device>) -> Self {
        let capture = Capture::default();
        match device {
            Some(start) => start(capture.clone()),
            None => capture.end(Ending::Failed(MicrophoneError::Missing)),
        }
        Self(capture)
    }

    pub(crate) fn read(&self) -> Heard {
        self.0.read()
    }
}

impl Drop for Microphone {
    fn drop(&mut self) {
        self.0.end(Ending::Stopped);
    }
}
