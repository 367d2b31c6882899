//! Recording on a desktop. A thread holds the device for as long as the capture lasts.

use std::thread;

use super::device;
use crate::platform::common::microphone::{Capture, Ending, MicrophoneError};

pub(crate) fn start(capture: Capture) {
    let shared = capture.clone();
    let record = move || {
        if let Err(error) = device::record(&shared) {
            shared.end(Ending::Failed(error));
        }
    };
    if thread::Builder::new().name("microphone".into()).spawn(record).is_err() {
        capture.end(Ending::Failed(MicrophoneError::Broken));
    }
}
