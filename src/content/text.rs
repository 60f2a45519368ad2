//! Text as people's editors save it: any common encoding and line ending in, clean UTF-8 out.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// How many bytes are looked at to recognise UTF-16 that has no byte order mark.
const SNIFFED_BYTES: usize = 512;
/// What Windows-1252 has at 0x80 to 0x9F, the only bytes on which it differs from Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Debug, thiserror::Error)]
pub(crate) enum TextError {
    #[error("this is not a text file; save it as UTF-8")]
    NotText,
    #[error("this UTF-16 text is damaged or cut short; save it as UTF-8")]
    DamagedUtf16,
    #[error("the file is larger than the limit of {}", size(*.0))]
    TooLarge(u64),
    #[error("this is a folder, not a file")]
    Folder,
    #[error("cannot read the file: {0}")]
    Io(#[from] io::Error),
    #[error("{}: {cause}", path.display())]
    InFile { path: PathBuf, cause: Box<TextError> },
}

/// Decodes UTF-8, UTF-16 or Windows-1252, without any byte order mark and with `\n` line endings.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, TextError> {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        _ if has_zero_high_bytes(bytes, 1) => utf16(bytes, u16::from_le_bytes)?,
        _ if has_zero_high_bytes(bytes, 0) => utf16(bytes, u16::from_be_bytes)?,
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest).map_or_else(|_| windows_1252(rest), str::to_owned),
    };
    // DOS tools end a file with Ctrl-Z, and C programs with a zero.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') {
        return Err(TextError::NotText);
    }
    Ok(if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    })
}

/// Reads and decodes a file of at most `limit` bytes. The error names the file.
pub(crate) fn read_file(path: &Path, limit: u64) -> Result<String, TextError> {
    read_bytes(path, limit)
        .and_then(|bytes| decode(&bytes))
        .map_err(|cause| TextError::InFile { path: path.to_owned(), cause: Box::new(cause) })
}

pub(super) fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, TextError> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(TextError::Folder);
    }
    if metadata.len() > limit {
        return Err(TextError::TooLarge(limit));
    }
    // A pipe or a growing file holds more than its metadata says.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(TextError::TooLarge(limit)) } else { Ok(bytes) }
}

/// A size limit in its largest whole unit.
pub(super) fn size(bytes: u64) -> String {
    match bytes.trailing_zeros() {
        20.. => format!("{} MiB", bytes >> 20),
        10.. => format!("{} KiB", bytes >> 10),
        _ => format!("{bytes} bytes"),
    }
}

/// Whether the bytes look like UTF-16 of mostly ASCII, with the high byte of each pair at `high`.
fn has_zero_high_bytes(bytes: &[u8], high: usize) -> bool {
    let (pairs, _) = bytes[..bytes.len().min(SNIFFED_BYTES)].as_chunks::<2>();
    pairs.iter().filter(|pair| pair[high] == 0 && pair[1 - high] != 0).count() * 4 > pairs.len()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, TextError> {
    let (pairs, []) = bytes.as_chunks::<2>() else { return Err(TextError::DamagedUtf16) };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().map_err(|_| TextError::DamagedUtf16)
}

fn windows_1252(bytes: &[u8]) -> String {
    let differing: Vec<char> = WINDOWS_1252.chars().collect();
    let letter = |byte: u8| differing.get(usize::from(byte.wrapping_sub(0x80))).copied().unwrap_or(char::from(byte));
    bytes.iter().copied().map(letter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "(name: \"Café €5\")\n// end\n";

    #[test]
    fn every_encoding_gives_the_same_text() {
        let windows = CLEAN.replace('\n', "\r\n");
        for text in [windows.clone(), format!("\u{feff}{windows}"), CLEAN.replace('\n', "\r")] {
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes).unwrap(), CLEAN);
            }
        }
        assert_eq!(decode(b"(name: \"Caf\xe9 \x805\")\n// end\n").unwrap(), CLEAN);
    }

    #[test]
    fn binary_and_truncated_files_are_refused() {
        assert!(matches!(decode(b"PK\x03\x04\0\0\0\0zip"), Err(TextError::NotText)));
        assert!(matches!(decode(b"\xff\xfea\0b"), Err(TextError::DamagedUtf16)));
    }

    #[test]
    fn errors_name_the_file_and_the_limit() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("big.ron");
        std::fs::write(&path, [b' '; 1025]).unwrap();
        let error = read_file(&path, 1024).unwrap_err().to_string();
        assert!(error.ends_with("big.ron: the file is larger than the limit of 1 KiB"), "{error}");
        assert_eq!(read_file(&path, 1025).unwrap().len(), 1025);
    }
}
