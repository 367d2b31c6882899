//! Decodes a sound file packet by packet, into one channel of 16 bits.
//!
//! `web/sounds` compiles this file too, with those that it uses, and nothing else of the library.

use std::io::ErrorKind;
use std::sync::Arc;

use symphonia::core::codecs::audio::well_known::CODEC_ID_OPUS;
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatOptions, FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::meta::MetadataOptions;
use symphonia::core::packet::Packet;

use super::decode_error::DecodeError;
use super::downmix::Downmix;
use super::source;

const OPUS_RATE: u32 = 48_000;
/// 120 ms.
const LONGEST_OPUS_PACKET: usize = 5_760;

pub(crate) struct Decoder {
    reader: Box<dyn FormatReader>,
    track: u32,
    codec: Codec,
    /// Of the file, before the downmix.
    source_rate: u32,
    downmix: Downmix,
    /// One packet's levels, with the channels interleaved.
    levels: Vec<f32>,
    stated_seconds: Option<f64>,
    good_packets: u64,
    bad_packets: u64,
    has_broken_off: bool,
}

enum Codec {
    Symphonia(Box<dyn AudioDecoder>),
    /// Symphonia finds Opus packets, but cannot decode them.
    Opus {
        decoder: Box<opus_rs::OpusDecoder>,
        /// The encoder's delay that is still to be dropped, in samples.
        delay: usize,
    },
}

impl Decoder {
    /// Reads only the file's header.
    pub(crate) fn new(file: Arc<[u8]>) -> Result<Self, DecodeError> {
        if source::has_too_many_channels(&file) {
            return Err(DecodeError::Damaged);
        }
        let stream = MediaSourceStream::new(source::of(file), Default::default());
        let reader = symphonia::default::get_probe()
            .probe(&Hint::new(), stream, FormatOptions::default(), MetadataOptions::default())
            .map_err(|error| match error {
                // The same variant also says that a header is missing.
                Error::Unsupported(what) if what.contains("unsupported") => {
                    DecodeError::UnknownCodec
                }
                _ => DecodeError::Damaged,
            })?;
        let track = reader.default_track(TrackType::Audio).ok_or(DecodeError::NoSound)?;
        let parameters = track.codec_params.as_ref().and_then(|it| it.audio());
        let parameters = parameters.ok_or(DecodeError::UnknownCodec)?;
        let codec = Codec::new(parameters)?;
        let source_rate = match &codec {
            Codec::Symphonia(decoder) => decoder.codec_params().sample_rate,
            Codec::Opus { .. } => Some(OPUS_RATE),
        };
        let source_rate = source_rate.filter(|&rate| rate > 0).ok_or(DecodeError::Damaged)?;
        let stated = track.time_base.zip(track.duration);
        let stated = stated.and_then(|(unit, duration)| unit.calc_duration(duration));
        Ok(Self {
            track: track.id,
            reader,
            codec,
            source_rate,
            downmix: Downmix::new(source_rate),
            levels: Vec::new(),
            stated_seconds: stated.map(|time| time.as_secs_f64()),
            good_packets: 0,
            bad_packets: 0,
            has_broken_off: false,
        })
    }

    /// Of the samples that `read` gives. Never 0.
    pub(crate) fn rate(&self) -> u32 {
        self.downmix.rate()
    }

    /// What the header says, which may be wrong.
    pub(crate) fn stated_seconds(&self) -> Option<f64> {
        self.stated_seconds
    }

    /// Such as a video's pictures.
    pub(crate) fn has_other_tracks(&self) -> bool {
        self.reader.tracks().len() > 1
    }

    /// Whether damage has cost more than the odd packet, which a tag at the end may look like.
    pub(crate) fn has_lost_sound(&self) -> bool {
        self.has_broken_off || self.bad_packets > 2 + self.good_packets / 100
    }

    /// Appends the next packet's samples, if it has any. Returns `false` at the end.
    pub(crate) fn read(&mut self, samples: &mut Vec<i16>) -> bool {
        let packet = match self.reader.next_packet() {
            Ok(Some(packet)) => packet,
            Ok(None) => return false,
            // A streamed recording ends like this.
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => return false,
            Err(_) => {
                self.has_broken_off = true;
                return false;
            }
        };
        if packet.track_id == self.track {
            match self.codec.decode(&packet, self.source_rate, &mut self.levels) {
                Some(channels) => {
                    self.good_packets += 1;
                    self.downmix.append(&self.levels, channels, samples);
                }
                None => self.bad_packets += 1,
            }
        }
        true
    }
}

impl Codec {
    fn new(parameters: &AudioCodecParameters) -> Result<Self, DecodeError> {
        if parameters.codec == CODEC_ID_OPUS {
            return Self::opus(parameters).ok_or(DecodeError::UnknownCodec);
        }
        symphonia::default::get_codecs()
            .make_audio_decoder(parameters, &AudioDecoderOptions::default())
            .map(Self::Symphonia)
            .map_err(|error| match error {
                Error::Unsupported(_) => DecodeError::UnknownCodec,
                _ => DecodeError::Damaged,
            })
    }

    /// `None` for surround sound, which is several streams in one.
    fn opus(parameters: &AudioCodecParameters) -> Option<Self> {
        // The header is in RFC 7845, section 5.1. MP4 has it as version 0, and big-endian.
        let delay = match *parameters.extra_data.as_deref()?.strip_prefix(b"OpusHead")? {
            [0, 1 | 2, high, low, ..] | [_, 1 | 2, low, high, ..] => {
                u16::from_le_bytes([low, high])
            }
            _ => return None,
        };
        let decoder = opus_rs::OpusDecoder::new(OPUS_RATE.cast_signed(), 1).ok()?;
        Some(Self::Opus { decoder: Box::new(decoder), delay: delay.into() })
    }

    /// Replaces `levels`, and returns the number of channels. `None` for a damaged packet.
    fn decode(&mut self, packet: &Packet, rate: u32, levels: &mut Vec<f32>) -> Option<usize> {
        match self {
            Self::Symphonia(decoder) => {
                let audio = decoder.decode(packet).ok().filter(|it| it.spec().rate() == rate)?;
                audio.copy_to_vec_interleaved(levels);
                Some(audio.num_planes())
            }
            Self::Opus { decoder, delay } => {
                levels.resize(LONGEST_OPUS_PACKET, 0.0);
                let count = decoder.decode(&packet.data, LONGEST_OPUS_PACKET, levels).ok()?;
                levels.truncate(count.saturating_sub(packet.trim_end.get() as usize));
                *delay -= levels.drain(..levels.len().min(*delay)).count();
                Some(1)
            }
        }
    }
}
