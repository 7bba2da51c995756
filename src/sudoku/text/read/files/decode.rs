//! Bytes to text, in the encoding that a byte-order mark, the caller or XML's declaration names, and
//! otherwise in UTF-8. Nothing is guessed.

use alloc::vec::Vec;
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use quick_xml::{Reader, events::Event};
use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

/// UTF-8 as it came, or another encoding as UTF-8 with U+FFFD for what was not valid.
pub type Decoded<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

const DECLARATION: &[u8] = b"<?xml";
const LONGEST_DECLARATION: u64 = 256;

pub type Label = &'static Encoding;

pub fn open<R: Read>(mut reader: R, named: Option<Label>) -> io::Result<(Decoded<R>, Label)> {
    let (mut head, mut start) = (Vec::new(), reader.by_ref().take(DECLARATION.len() as u64));
    start.read_to_end(&mut head)?;
    if head == DECLARATION {
        let mut rest = BufReader::with_capacity(1, reader.by_ref()).take(LONGEST_DECLARATION);
        rest.read_until(b'>', &mut head)?;
    }
    let marked = Encoding::for_bom(&head).map(|(encoding, _)| encoding);
    let encoding = marked.or(named).or(declared(&head)).unwrap_or(UTF_8);
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding((encoding != UTF_8).then_some(encoding))
        .bom_sniffing(false)
        .build(Cursor::new(head).chain(reader));
    Ok((decoded, encoding))
}

fn declared(head: &[u8]) -> Option<Label> {
    let Ok(Event::Decl(declaration)) = Reader::from_reader(head).read_event() else {
        return None;
    };
    let label = declaration.encoding()?.ok()?;
    // A declaration that reads as ASCII is not in UTF-16, whatever it says.
    Some(Encoding::for_label_no_replacement(label.as_bytes())?.output_encoding())
}
