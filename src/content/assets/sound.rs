//! Decodes a WAV, Ogg Vorbis or Ogg Opus recording to stereo.

use std::f32::consts::FRAC_1_SQRT_2;
use std::io::{Cursor, ErrorKind};
use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind};

use symphonia::core::audio::{Channels, Position};
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::codecs::audio::well_known::CODEC_ID_OPUS;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;

use super::Fault;
use super::opus::Opus;

const SAMPLE_RATES: RangeInclusive<u32> = 1000..=384_000;
/// 15 minutes at 48,000 samples a second. A recording is held whole in memory while it plays.
const MAX_FRAMES: u64 = 15 * 60 * 48_000;
/// Decoding a song takes seconds, so a check decodes this much and only reads through the rest.
const CHECKED_FRAMES: u64 = 10_000;
/// A recording may fall short of its stated length by this much, since formats count their padding differently.
const SLACK_FRAMES: u64 = 10_000;

pub(crate) struct Decoded {
    pub sample_rate: u32,
    /// Why not all of it is heard.
    pub shortfall: Option<String>,
}

/// Gives `hear` each frame, as left and right.
pub(crate) fn decode(bytes: &[u8], hear: impl FnMut([f32; 2])) -> Result<Decoded, Fault> {
    guarded(bytes, MAX_FRAMES, hear)
}

pub(super) fn check(bytes: &[u8]) -> Result<Decoded, Fault> {
    guarded(bytes, CHECKED_FRAMES, |_| {})
}

/// The decoders assert things that a damaged file need not keep to.
fn guarded(bytes: &[u8], wanted: u64, hear: impl FnMut([f32; 2])) -> Result<Decoded, Fault> {
    catch_unwind(AssertUnwindSafe(|| read(bytes, wanted, hear)))
        .unwrap_or_else(|_| Err(damaged(Error::DecodeError("the decoder gave up"))))
}

/// Decodes the first `wanted` frames, and counts the rest.
fn read(bytes: &[u8], wanted: u64, mut hear: impl FnMut([f32; 2])) -> Result<Decoded, Fault> {
    if !bytes.starts_with(b"OggS") && !bytes.starts_with(b"RIFF") {
        return Err(Fault::Unfit("this is not a WAV or Ogg sound".to_owned()));
    }
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probed =
        symphonia::default::get_probe().probe(&Default::default(), source, Default::default(), Default::default());
    let mut file = probed.map_err(unreadable)?;
    let mut stream = Stream::open(&*file)?;
    let (sample_rate, stated) = (stream.sample_rate, stream.stated_frames);
    // A WAV that was written to a pipe has no length, and no other end than the file's.
    let is_unbounded = stated.is_none() && bytes.starts_with(b"RIFF");
    let (mut frames, mut samples, mut is_gappy) = (0_u64, Vec::new(), false);
    let stop = loop {
        let packet = match file.next_packet() {
            Ok(Some(packet)) if packet.track_id != stream.track => continue,
            Ok(Some(_)) if frames >= MAX_FRAMES => break Some("is too long"),
            Ok(Some(packet)) => packet,
            Ok(None) => break None,
            // Ogg files can be joined end to end.
            Err(Error::ResetRequired) => match Stream::open(&*file) {
                Ok(next) if next.sample_rate == sample_rate => {
                    stream = next;
                    continue;
                }
                _ => break Some("goes on in another format"),
            },
            Err(Error::IoError(cause)) if cause.kind() == ErrorKind::UnexpectedEof && is_unbounded => break None,
            Err(_) => break Some("is damaged or cut short"),
        };
        if frames >= wanted {
            frames += packet.dur.get();
        } else if stream.decode(&packet, &mut samples).is_some() {
            let heard = samples.chunks_exact(stream.pans.len());
            frames += heard.len() as u64;
            heard.for_each(|frame| hear(mixed(frame, &stream.pans)));
        } else {
            is_gappy = true;
        }
    };
    if frames == 0 {
        let why = stop.unwrap_or(if is_gappy { "is damaged" } else { "is empty" });
        return Err(Fault::Damaged(format!("this sound {why}, so nothing is heard")));
    }
    // An Ogg has no length if one of its last pages is damaged.
    is_gappy |= stated.map_or(!is_unbounded, |stated| stated > frames + SLACK_FRAMES);
    let seconds = frames as f64 / f64::from(sample_rate);
    let why = stop.or(is_gappy.then_some("is damaged"));
    let shortfall = why.map(|why| format!("this sound {why}, so only {seconds:.1} seconds of it are heard"));
    Ok(Decoded { sample_rate, shortfall })
}

fn damaged(cause: Error) -> Fault {
    Fault::Damaged(format!("this sound is damaged or cut short: {cause}"))
}

fn unreadable(cause: Error) -> Fault {
    match cause {
        Error::Unsupported(what) => Fault::Unfit(format!("this sound is not PCM, ADPCM, Vorbis or Opus: {what}")),
        cause => damaged(cause),
    }
}

struct Stream {
    track: u32,
    sample_rate: u32,
    stated_frames: Option<u64>,
    /// Never empty.
    pans: Vec<[f32; 2]>,
    codec: Codec,
}

enum Codec {
    Opus(Box<Opus>),
    Other(Box<dyn AudioDecoder>),
}

impl Stream {
    fn open(file: &dyn FormatReader) -> Result<Self, Fault> {
        let unknown = || unreadable(Error::Unsupported("it has no track of any of those"));
        let track = file.default_track(TrackType::Audio).ok_or_else(unknown)?;
        let format = track.codec_params.as_ref().and_then(|it| it.audio()).ok_or_else(unknown)?;
        let sample_rate = format.sample_rate.unwrap_or(0);
        if !SAMPLE_RATES.contains(&sample_rate) {
            return Err(Fault::Unfit(format!("this sound has {sample_rate} samples a second; 44100 is usual")));
        }
        let pans = pans(format.channels.as_ref().filter(|it| it.count() > 0).ok_or_else(unknown)?);
        let codec = if format.codec == CODEC_ID_OPUS {
            let opus = format.extra_data.as_deref().and_then(Opus::new);
            Codec::Opus(Box::new(opus.ok_or_else(|| damaged(Error::DecodeError("its Opus header is wrong")))?))
        } else {
            let codecs = symphonia::default::get_codecs();
            Codec::Other(codecs.make_audio_decoder(format, &Default::default()).map_err(unreadable)?)
        };
        // An Ogg that was cut from a broadcast does not count from 0.
        let stated_frames = track.num_frames.map(|end| end.saturating_sub(track.start_ts.get().max(0) as u64));
        Ok(Self { track: track.id, sample_rate, stated_frames, pans, codec })
    }

    /// Fills `samples` with the packet's, interleaved. None if it is damaged.
    fn decode(&mut self, packet: &Packet, samples: &mut Vec<f32>) -> Option<()> {
        match &mut self.codec {
            Codec::Opus(opus) => opus.decode(packet, samples),
            Codec::Other(codec) => codec.decode(packet).ok().map(|audio| audio.copy_to_vec_interleaved(samples)),
        }
    }
}

/// How loud each channel is on the left and on the right. Together they cannot clip.
fn pans(channels: &Channels) -> Vec<[f32; 2]> {
    let (left, right) = (
        Position::FRONT_LEFT_CENTER | Position::REAR_LEFT | Position::SIDE_LEFT,
        Position::FRONT_RIGHT_CENTER | Position::REAR_RIGHT | Position::SIDE_RIGHT,
    );
    let pan = |speaker: Position| match speaker {
        _ if speaker == Position::FRONT_LEFT => [1.0, 0.0],
        _ if speaker == Position::FRONT_RIGHT => [0.0, 1.0],
        _ if left.contains(speaker) => [FRAC_1_SQRT_2, 0.0],
        _ if right.contains(speaker) => [0.0, FRAC_1_SQRT_2],
        _ if speaker == Position::LFE1 => [0.25; 2],
        _ => [FRAC_1_SQRT_2; 2],
    };
    let pans: Vec<[f32; 2]> = match (channels, channels.count()) {
        (_, 2) => vec![[1.0, 0.0], [0.0, 1.0]],
        (Channels::Positioned(speakers), 3..) => speakers.iter().map(pan).collect(),
        (_, count) => vec![[1.0; 2]; count],
    };
    let loudest = mixed(&vec![1.0; pans.len()], &pans).into_iter().fold(0.0, f32::max);
    pans.into_iter().map(|pan| pan.map(|share| share / loudest)).collect()
}

fn mixed(frame: &[f32], pans: &[[f32; 2]]) -> [f32; 2] {
    let sum = |side: usize| frame.iter().zip(pans).map(|(sample, pan)| sample * pan[side]).sum::<f32>();
    // One sample that is not a number would silence everything that it is mixed with.
    [sum(0), sum(1)].map(|sample| if sample.is_finite() { sample } else { 0.0 })
}
