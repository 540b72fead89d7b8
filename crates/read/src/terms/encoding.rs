//! How the bytes of a file become text.

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::Read;

/// The bytes that are decoded at once. Getting a larger buffer takes a good part of the time for a short text.
const BUFFER: usize = 1000;

/// The encoding of a file. The default is UTF-8, and a byte-order mark always decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding(Option<&'static encoding_rs::Encoding>);

impl Encoding {
    /// The encoding with this label in the WHATWG Encoding Standard, such as `gbk`.
    pub fn for_label(label: &str) -> Option<Encoding> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?;
        Some(Encoding(Some(known).filter(|&known| known != encoding_rs::UTF_8)))
    }

    /// Its name, unless it is the default.
    pub fn name(self) -> Option<&'static str> {
        self.0.map(encoding_rs::Encoding::name)
    }

    /// `input` as UTF-8, which still has to be [checked](Encoding::check).
    pub fn decode<R: Read>(self, input: R) -> DecodeReaderBytes<R, Vec<u8>> {
        // Passing UTF-8 through would keep a named encoding in force after the mark of UTF-8.
        let mut builder = DecodeReaderBytesBuilder::new();
        builder.encoding(self.0).utf8_passthru(self.0.is_none()).bom_override(true).strip_bom(true);
        builder.build_with_buffer(input, vec![0; BUFFER]).expect("the buffer holds a character")
    }

    /// Decoded bytes as text, or the place of the first that was not text in this encoding.
    pub fn check(self, decoded: &[u8]) -> Result<&str, usize> {
        let text = str::from_utf8(decoded).map_err(|error| error.valid_up_to())?;
        let replaced = self.0.and_then(|_| text.find(char::REPLACEMENT_CHARACTER));
        replaced.or_else(|| memchr::memchr(0, decoded)).map_or(Ok(text), Err)
    }
}
