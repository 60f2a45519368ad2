//! Quick looks at binary files, to refuse here what would otherwise fail far from its cause.

use std::ops::RangeInclusive;

use super::MAX_SIDE;

const SAMPLE_RATES: RangeInclusive<u32> = 1000..=384_000;

pub(super) fn check_png(bytes: &[u8]) -> Result<(), String> {
    let is_png = bytes.starts_with(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    let (Some(width), Some(height), true) = (big_endian(bytes, 16), big_endian(bytes, 20), is_png) else {
        return Err("this is not a PNG picture".to_owned());
    };
    if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return Err(format!("this picture is {width} by {height} pixels, and a side must be from 1 to {MAX_SIDE}"));
    }
    if bytes.windows(4).rev().any(|chunk| chunk == b"IEND") { Ok(()) } else { Err("this PNG is cut short".to_owned()) }
}

pub(super) fn check_ogg(bytes: &[u8]) -> Result<(), String> {
    // The first page holds one packet, which names the codec.
    let is_vorbis = bytes.starts_with(b"OggS") && bytes.get(28..35) == Some(b"\x01vorbis");
    if is_vorbis { Ok(()) } else { Err("this is not an Ogg Vorbis sound".to_owned()) }
}

pub(super) fn check_wav(bytes: &[u8]) -> Result<(), String> {
    let reader = hound::WavReader::new(bytes).map_err(|error| format!("this is not a PCM WAV sound: {error}"))?;
    match reader.spec() {
        spec if spec.channels > 2 => Err(format!("this sound has {} channels, not 1 or 2", spec.channels)),
        spec if !SAMPLE_RATES.contains(&spec.sample_rate) => {
            Err(format!("this sound has {} samples a second; 44100 is usual", spec.sample_rate))
        }
        _ => Ok(()),
    }
}

pub(super) fn check_font(bytes: &[u8]) -> Result<(), String> {
    let has_table = |tag: &[u8]| {
        let count = big_endian(bytes, 4)? >> 16;
        let record = bytes.get(12..)?.chunks_exact(16).take(count as usize).find(|record| record.starts_with(tag))?;
        bytes.get(big_endian(record, 8)? as usize..)?.get(..big_endian(record, 12)? as usize)
    };
    let is_font = matches!(bytes.first_chunk(), Some(b"\0\x01\0\0" | b"OTTO" | b"true"));
    if is_font && [b"head", b"hhea", b"hmtx", b"maxp", b"cmap"].iter().all(|tag| has_table(*tag).is_some()) {
        Ok(())
    } else {
        Err("this is not a whole TrueType or OpenType font".to_owned())
    }
}

fn big_endian(bytes: &[u8], offset: usize) -> Option<u32> {
    bytes.get(offset..)?.first_chunk().copied().map(u32::from_be_bytes)
}
