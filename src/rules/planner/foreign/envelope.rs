//! The Base64 that both programs wrap their files in.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use percent_encoding::percent_decode_str;

use crate::rules::text::plain;

/// Text that was cut short ends in the middle of a byte.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::RequireNone),
);

/// What chat programs, forums and spreadsheets put around a line.
const QUOTES: [char; 9] = ['"', '\'', '`', '“', '”', '„', '«', '»', '<'];

pub(super) struct Opened {
    pub(super) bytes: Vec<u8>,
    /// Whether Cookie Clicker's end marker follows, so that nothing can have been cut off.
    pub(super) has_end: bool,
}

/// Nothing if `text` is not Base64. Of text that was cut short, it gives what is there.
pub(super) fn open(text: &str) -> Option<Opened> {
    let line: String = plain(text).split_whitespace().collect();
    let line = line.trim_start_matches(QUOTES).trim_end_matches(QUOTES).trim_end_matches('>');
    let unescaped: Vec<u8> = percent_decode_str(line).filter(|byte| !byte.is_ascii_whitespace()).collect();
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/".contains(byte);
    let (letters, rest) = unescaped.split_at(unescaped.iter().take_while(|byte| is_letter(byte)).count());
    let rest = &rest[rest.iter().take_while(|&&byte| byte == b'=').count()..];
    let has_end = rest.starts_with(b"!END!");
    // A cut may fall inside the marker, or inside an escape.
    let is_torn_end = rest.len() <= b"!END%2".len() && rest.first().is_none_or(|byte| b"!%".contains(byte));
    if !has_end && !is_torn_end {
        return None;
    }
    let whole = letters.len() - usize::from(letters.len() % 4 == 1);
    Some(Opened { bytes: BASE64.decode(&letters[..whole]).ok()?, has_end })
}
