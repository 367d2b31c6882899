//! Plays and records through PulseAudio, or PipeWire, which speaks the same protocol.
#![allow(clippy::disallowed_methods, reason = "files belong here")]

use std::error::Error;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use backon::{BlockingRetryable, ConstantBuilder};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::{AsPlaybackSource, Client, ClientError, RecordStream, protocol};

use super::feed::{Feed, TIMEOUT, wait_until_ended};
use crate::platform::common::microphone::{Capture, MicrophoneError};
use crate::platform::common::sound::SharedMixer;

const RATE: u32 = 48_000;
/// 80 ms: short enough that a sound goes with what is seen, and long enough for a busy laptop.
const BUFFER_BYTES: u32 = RATE * size_of::<f32>() as u32 * 80 / 1_000;

/// Returns once the mixer has been silent for a while.
pub(super) fn play(mixer: SharedMixer) -> Result<(), Box<dyn Error>> {
    let (client, socket) = connect()?;
    let (mut feed, watchdog) = Feed::new(mixer);
    let fill = move |buffer: &mut [u8]| {
        let (frames, _) = buffer.as_chunks_mut();
        let samples = feed.render(frames.len(), RATE);
        for (frame, sample) in frames.iter_mut().zip(samples) {
            *frame = sample.to_le_bytes();
        }
        size_of_val(samples)
    };
    let stream = client.create_playback_stream(stream_parameters(), fill.as_playback_source());
    let played = pollster::block_on(stream).map(|_stream| watchdog.wait_until_idle());
    // Dropping the client does not wake its thread, which would keep the connection open.
    _ = socket.shutdown(Shutdown::Both);
    Ok(played??)
}

/// Returns once the capture has ended.
pub(super) fn record(capture: &Capture) -> Result<(), MicrophoneError> {
    let (client, socket) = connect().map_err(|_| MicrophoneError::Missing)?;
    let recorded = pollster::block_on(open_microphone(&client, capture.clone()))
        .and_then(|_stream| wait_until_ended(capture));
    _ = socket.shutdown(Shutdown::Both);
    recorded
}

async fn open_microphone(
    client: &Client,
    capture: Capture,
) -> Result<RecordStream, MicrophoneError> {
    let explain = |error| match error {
        ClientError::ServerError(protocol::PulseError::AccessDenied) => MicrophoneError::Refused,
        ClientError::ServerError(protocol::PulseError::NoEntity) => MicrophoneError::Missing,
        _ => MicrophoneError::Broken,
    };
    // With no microphone, the default source is what the loudspeaker plays.
    let source = client.server_info().await.map_err(explain)?.default_source_name;
    if source.is_none_or(|name| name.as_bytes().ends_with(b".monitor")) {
        return Err(MicrophoneError::Missing);
    }
    let hear = move |bytes: &[u8]| {
        let levels: Vec<_> = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        capture.push(&levels, 1, RATE);
    };
    let protocol::PlaybackStreamParams { sample_spec, channel_map, flags, props, .. } =
        stream_parameters();
    let buffer_attr = BufferAttr { fragment_size: BUFFER_BYTES / 2, ..BufferAttr::default() };
    let parameters = protocol::RecordStreamParams {
        sample_spec,
        channel_map,
        buffer_attr,
        flags,
        props,
        ..Default::default()
    };
    client.create_record_stream(parameters, hear).await.map_err(explain)
}

/// With no cookie the server checks the caller's credentials. The kernel leaves them off a message
/// that arrives just as the server accepts the connection, so a first refusal may pass.
fn connect() -> Result<(Client, UnixStream), ClientError> {
    connect_once
        .retry(ConstantBuilder::new().with_delay(Duration::ZERO).with_max_times(4))
        .when(|error| {
            matches!(error, ClientError::Protocol(protocol::ProtocolError::ServerError(_)))
        })
        .call()
}

/// `Client::from_env` sends an empty cookie if there is no cookie file. A server that knows its own
/// user needs none, but refuses one that is not 256 bytes long.
fn connect_once() -> Result<(Client, UnixStream), ClientError> {
    let path = pulseaudio::socket_path_from_env().ok_or(ClientError::ServerUnavailable)?;
    let socket = UnixStream::connect(path)?;
    socket.set_read_timeout(Some(TIMEOUT))?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
    Ok((Client::new_unix(c"Ticktoys", socket.try_clone()?, Some(cookie))?, socket))
}

fn stream_parameters() -> protocol::PlaybackStreamParams {
    let format = protocol::SampleFormat::Float32Le;
    let mut props = protocol::Props::new();
    props.set(protocol::Prop::MediaName, c"Ticktoys");
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format, channels: 1, sample_rate: RATE },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: BUFFER_BYTES,
            minimum_request_length: BUFFER_BYTES / 8,
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..Default::default()
    }
}
