//! Plays through PulseAudio, or PipeWire, which speaks the same protocol.

#![allow(clippy::disallowed_methods, reason = "files belong here")]

use std::error::Error;
use std::io::{BufReader, ErrorKind, Read};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::ProtocolError::ServerError;
use pulseaudio::protocol::PulseError::AccessDenied;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::Feed;

const RATE: u32 = 48_000;
const BYTES_PER_SECOND: u32 = RATE * size_of::<f32>() as u32;
/// Short enough that a sound goes with what is seen, and long enough for a busy laptop.
const BUFFER_BYTES: u32 = BYTES_PER_SECOND * 80 / 1_000;
/// A server that says nothing for this long has gone.
const PATIENCE: Duration = Duration::from_secs(5);

type Played<T = ()> = Result<T, Box<dyn Error>>;

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

/// Returns when the feed has run dry.
pub(super) fn play(mut feed: Feed) -> Played {
    let mut server = Server::connect()?;
    let stream: protocol::CreatePlaybackStreamReply =
        server.ask(&Command::CreatePlaybackStream(stream_parameters()))?;
    let mut wanted = stream.requested_bytes;
    while !feed.has_run_dry() {
        let mut samples = vec![0.0; wanted.min(BYTES_PER_SECOND) as usize / size_of::<f32>()];
        if !samples.is_empty() {
            feed.fill(&mut samples, RATE);
            let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        }
        wanted = server.next_request()?;
    }
    Ok(())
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

impl Server {
    /// With no cookie, the server goes by who is calling. The kernel leaves that off a greeting that
    /// arrives just as the server accepts the connection, so a first refusal means little.
    fn connect() -> Played<Self> {
        const TRIES: usize = 5;
        for _ in 1..TRIES {
            match Self::greet() {
                Err(error) if let Some(ServerError(AccessDenied)) = error.downcast_ref() => {}
                outcome => return outcome,
            }
        }
        Self::greet()
    }

    fn greet() -> Played<Self> {
        let path = pulseaudio::socket_path_from_env();
        let socket = UnixStream::connect(path.ok_or(std::io::Error::from(ErrorKind::NotFound))?)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let reply: protocol::AuthReply = server.ask(&Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that knows its own user needs no cookie, but refuses one of another length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);
        let mut props = protocol::Props::new();
        props.set(protocol::Prop::ApplicationName, c"Ticktoys");
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(props))?;
        Ok(server)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Played<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Waits until the server wants more, and gives how many bytes.
    fn next_request(&mut self) -> Played<u32> {
        loop {
            // A message is read whole, so that one that is not understood can be passed over.
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            let mut message = Vec::new();
            self.socket.by_ref().take(length.into()).read_to_end(&mut message)?;
            match Command::read_tag_prefixed(&mut message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => {
                    return Err(std::io::Error::from(ErrorKind::ConnectionAborted).into());
                }
                _ => {}
            }
        }
    }
}
