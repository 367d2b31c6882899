//! Decodes an entry of Etoys' sound library, which is raw samples, or GSM, Speex or Vorbis.

use std::io::Cursor;

use oxideav_gsm::{DecoderState, UnpackedFrame};
use oxideav_speex::{SpeexHeader, SpeexStreamDecoder};

use super::Object;
use crate::base::limits;
use crate::model::Clip;

pub(crate) enum Recording<'g> {
    Samples(Clip),
    /// An Ogg Vorbis file, which a project can hold as it is.
    File(&'g [u8]),
}

/// An entry is the data, and then either a rate or a text such as
/// `CompressedSoundData codecName: #GSMCodec samplingRate: 22050`. `None` for a sound that is
/// damaged or too long.
pub(crate) fn recording(entry: Object<'_>) -> Option<Recording<'_>> {
    let (data, format) = (entry.slot(0), entry.slot(1));
    let clip = match format.text() {
        None => raw(data, format.number()?),
        Some(signature) => {
            let after = |key| signature.split(' ').skip_while(|&word| word != key).nth(1);
            match after("codecName:")? {
                "#OggVorbisCodec" => return data.bytes().map(Recording::File),
                "#OggSpeexCodec" => speex(data),
                "#GSMCodec" => gsm(data, after("samplingRate:")?.parse().ok()?),
                _ => None,
            }
        }
    };
    clip.map(Recording::Samples)
}

/// Decodes no more than the limit and the budget allow.
fn clip(data: Object<'_>, rate: f64, samples: impl Iterator<Item = i16>) -> Option<Clip> {
    let rate = Some(rate).filter(|hertz| (1_000.0..=192_000.0).contains(hertz))? as u32;
    let longest = (rate * limits::SOUND_SECONDS) as usize;
    data.graph.spend(0).then_some(())?;
    let samples: Vec<_> = samples.take(longest + 1).collect();
    let fits = data.graph.spend(samples.len() / 4) && (1..=longest).contains(&samples.len());
    fits.then(|| Clip { rate, samples: samples.into() })
}

/// Two samples a word, or one a byte.
fn raw(data: Object<'_>, rate: f64) -> Option<Clip> {
    match data.words() {
        Some(words) => {
            clip(data, rate, words.iter().flat_map(|&it| [it as i16, (it >> 16) as i16]))
        }
        None => clip(data, rate, data.bytes()?.iter().map(|it| i16::from(it.cast_signed()) << 8)),
    }
}

fn gsm(data: Object<'_>, rate: f64) -> Option<Clip> {
    let frames = data.bytes()?.chunks_exact(oxideav_gsm::GSM_BYTE_FRAME_LEN);
    let (mut decoder, mut is_whole) = (DecoderState::new(), true);
    let frames = frames.map_while(|bytes| {
        UnpackedFrame::from_gsm_byte_frame(bytes).inspect_err(|_| is_whole = false).ok()
    });
    clip(data, rate, frames.flat_map(|frame| decoder.decode_frame(&frame))).filter(|_| is_whole)
}

fn speex(data: Object<'_>) -> Option<Clip> {
    let mut ogg = ogg::PacketReader::new(Cursor::new(data.bytes()?));
    let header = SpeexHeader::parse(&ogg.read_packet_expected().ok()?.data).ok()?;
    let _comment = ogg.read_packet_expected().ok()?;
    let (mut decoder, mut is_whole) = (SpeexStreamDecoder::for_header(&header).ok()?, true);
    let packets = std::iter::from_fn(|| {
        let packet = ogg.read_packet().inspect_err(|_| is_whole = false).ok()??;
        decoder.decode_packet_pcm_i16(&packet.data).inspect_err(|_| is_whole = false).ok()
    });
    clip(data, header.rate.into(), packets.flatten()).filter(|_| is_whole)
}
