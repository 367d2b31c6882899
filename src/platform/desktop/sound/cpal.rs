//! Plays and records through the system's default devices, on Windows and macOS.

use std::error::Error;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::feed::{Feed, TIMEOUT, wait_until_ended};
use crate::platform::common::microphone::{Capture, MicrophoneError};
use crate::platform::common::sound::SharedMixer;

/// Returns once the mixer has been silent for a while.
pub(super) fn play(mixer: SharedMixer) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("no output device")?;
    let config = device.default_output_config()?.config();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));
    let (mut feed, watchdog) = Feed::new(mixer);
    // Both systems mix in `f32`.
    let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let samples = feed.render(frames.len() / channels, rate);
        for (frame, &sample) in frames.chunks_mut(channels).zip(samples) {
            frame.fill(sample);
        }
    };
    // Some errors pass. After any other the callback stops, which the watchdog notices.
    let stream = device.build_output_stream(config, fill, |_| {}, Some(TIMEOUT))?;
    stream.play()?;
    Ok(watchdog.wait_until_idle()?)
}

/// Returns once the capture has ended.
pub(super) fn record(capture: &Capture) -> Result<(), MicrophoneError> {
    let explain = |error: cpal::Error| match error.kind() {
        cpal::ErrorKind::PermissionDenied => MicrophoneError::Refused,
        cpal::ErrorKind::DeviceNotAvailable => MicrophoneError::Missing,
        _ => MicrophoneError::Broken,
    };
    let device = cpal::default_host().default_input_device().ok_or(MicrophoneError::Missing)?;
    let config = device.default_input_config().map_err(explain)?.config();
    let (rate, channels, sink) =
        (config.sample_rate, usize::from(config.channels), capture.clone());
    let hear = move |levels: &[f32], _: &cpal::InputCallbackInfo| sink.push(levels, channels, rate);
    let stream = device.build_input_stream(config, hear, |_| {}, Some(TIMEOUT)).map_err(explain)?;
    stream.play().map_err(explain)?;
    wait_until_ended(capture)
}
