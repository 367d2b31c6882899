//! Plays through the system's default device, on Windows and macOS.

use std::error::Error;
use std::io::ErrorKind;
use std::sync::mpsc;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Feed;

/// A device that asks for nothing for this long has gone.
const PATIENCE: Duration = Duration::from_secs(2);

/// Returns when the feed has run dry.
pub(super) fn play(mut feed: Feed) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host().default_output_device();
    let device = device.ok_or(std::io::Error::from(ErrorKind::NotFound))?;
    let config = device.default_output_config()?.config();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));
    let (report, dryness) = mpsc::sync_channel(1);
    let mut mono = Vec::new();
    // Both systems mix in `f32`.
    let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        mono.resize(frames.len() / channels, 0.0);
        feed.fill(&mut mono, rate);
        frames.chunks_mut(channels).zip(&mono).for_each(|(frame, &sample)| frame.fill(sample));
        report.try_send(feed.has_run_dry()).ok();
    };
    // Some errors are only a hiccup. After any other, the reports stop.
    let stream = device.build_output_stream(config, fill, |_| {}, Some(PATIENCE))?;
    stream.play()?;
    while !dryness.recv_timeout(PATIENCE)? {}
    Ok(())
}
