//! An exercise as a word that a link can carry.

use std::io::{Read, Write};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use crate::formats::{Fault, fault};

/// The number of its format, and a letter at its end: a messenger cuts a last `-` or `_` off a link.
const START: &str = "1.";
const END: char = 'x';

pub(crate) fn to_link_word(yaml: &str) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    // Writing to memory does not fail.
    let packed = packer
        .write_all(yaml.as_bytes())
        .and_then(|()| packer.finish());
    format!(
        "{START}{}{END}",
        BASE64_URL_SAFE_NO_PAD.encode(packed.unwrap_or_default())
    )
}

/// The exercise's file, if it has at most so many bytes. A checksum tells a word that has changed.
pub(crate) fn from_link_word(word: &str, most_bytes: usize) -> Result<Vec<u8>, Fault> {
    let word = String::from_iter(word.split_whitespace());
    if word
        .split_once('.')
        .is_some_and(|(format, _)| format.parse().is_ok_and(|own: u32| own > 1))
    {
        return Err(fault!("exercise-link-later"));
    }
    let unpacked = || {
        let body = word
            .strip_prefix(START)?
            .trim_end_matches(['.', ',', ')'])
            .strip_suffix(END)?;
        let (packed, mut bytes) = (BASE64_URL_SAFE_NO_PAD.decode(body).ok()?, Vec::new());
        ZlibDecoder::new(&packed[..])
            .take(most_bytes as u64 + 1)
            .read_to_end(&mut bytes)
            .ok()?;
        Some(bytes).filter(|bytes| !bytes.is_empty())
    };
    let bytes = unpacked().ok_or_else(|| fault!("exercise-link-damaged"))?;
    Some(bytes)
        .filter(|bytes| bytes.len() <= most_bytes)
        .ok_or_else(|| fault!("exercise-link-too-large"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_that_is_cut_or_changed_gives_no_other_exercise() {
        let yaml = include_str!("../../../tests/data/format-1/exercise.yaml");
        let word = to_link_word(yaml);
        let read = |word: &str| from_link_word(word, yaml.len()).ok();
        assert_eq!(read(&word).unwrap(), yaml.as_bytes());
        assert!(from_link_word(&word, yaml.len() - 1).is_err());
        for at in START.len()..word.len() - 1 {
            let (head, tail) = word.split_at(at);
            for spoilt in [
                head.to_owned(),
                format!("{head}{END}"),
                format!("{head}Q{}", &tail[1..]),
            ] {
                assert!(
                    read(&spoilt).is_none_or(|own| own == yaml.as_bytes()),
                    "{spoilt}"
                );
            }
        }
    }
}
