//! Text as people's editors save it: any common encoding and line ending in, clean UTF-8 out.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use chardetng::EncodingDetector;
use unicode_normalization::UnicodeNormalization;

/// A country whose old files are in Windows-1252, as SO2's mostly are. The detector leans that way when in doubt.
const WESTERN: &[u8] = b"de";

#[derive(Debug, thiserror::Error)]
pub(crate) enum TextError {
    #[error("this is not a text file, or is UTF-16 without a byte order mark; save it as UTF-8")]
    NotText,
    #[error("this {0} text is damaged or cut short; save it as UTF-8")]
    Damaged(&'static str),
    #[error("the file is larger than the limit of {}", size(*.0))]
    TooLarge(u64),
    #[error("this is a folder, not a file")]
    Folder,
    #[error("cannot read the file: {0}")]
    Io(#[from] io::Error),
    #[error("{}: {cause}", path.display())]
    InFile { path: PathBuf, cause: Box<TextError> },
}

/// Decodes UTF-8, UTF-16 with a byte order mark, or an old code page, and gives it `\n` line endings.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, TextError> {
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    let (text, encoding, is_damaged) = detector.guess(Some(WESTERN), true).decode(bytes);
    if is_damaged {
        return Err(TextError::Damaged(encoding.name()));
    }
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

/// With each accent joined to its letter, so that both spellings of `é` are one.
pub(super) fn composed(text: String) -> String {
    if text.is_ascii() { text } else { text.nfc().collect() }
}

/// What the spellings of one file's name have in common, whatever their case and however their accents are stored.
pub(super) fn folded(name: &str) -> String {
    composed(name.to_lowercase())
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

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "(name: \"Café €5\")\n// end\n";

    #[test]
    fn every_encoding_gives_the_same_text() {
        let windows = CLEAN.replace('\n', "\r\n");
        for text in [windows.clone(), CLEAN.replace('\n', "\r")] {
            let marked = format!("\u{feff}{text}");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes).unwrap(), CLEAN);
            }
        }
    }

    #[test]
    fn old_code_pages_are_read() {
        let western =
            [CLEAN, "name=Crème brûlée", "name=Piñata", "name=Süßes Glück", "“Gum” – it’s £5…", "name=Blåbær"];
        for text in western {
            assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(text).0).unwrap(), text);
        }
        let russian = "[Other]\n1name=Автомат с жевательной резинкой\n2name=Магазин одежды\n";
        assert_eq!(decode(&encoding_rs::WINDOWS_1251.encode(russian).0).unwrap(), russian);
    }

    #[test]
    fn binary_and_truncated_files_are_refused() {
        assert!(matches!(decode(b"PK\x03\x04\0\0\0\0zip"), Err(TextError::NotText)));
        assert!(matches!(decode(b"\xff\xfea\0b"), Err(TextError::Damaged("UTF-16LE"))));
        assert!(matches!(decode(b"(\0a\0)\0"), Err(TextError::NotText)), "UTF-16 needs its mark");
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
