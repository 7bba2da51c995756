//! Links, and their *payload*: the JSON under lz-string's Base64 compression.

use super::error::{Error, LONGEST};
use alloc::{collections::BinaryHeap, format, string::String, vec, vec::Vec};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// What `{"` compresses to.
const PAYLOAD_START: &str = "N4Ig";
/// The most sextets that are unpacked in all, to find lost slashes.
const MOST_MENDING: usize = 1 << 22;
const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";

pub fn of_json(json: &str) -> String {
    let payload = lz_str::compress_to_base64(json);
    format!(
        "https://sudokupad.app/fpuzzles{}",
        utf8_percent_encode(&payload, NON_ALPHANUMERIC)
    )
}

/// The JSON in a link or a bare payload.
pub fn to_json(link: &str) -> Result<String, Error> {
    let link = percent_decode_str(link).decode_utf8_lossy();
    // A mail wraps lines, a form turns `+` into a space, and lz-string's other alphabet has `-`.
    let lines = payload(&link)?.lines().enumerate();
    let joined = String::from_iter(lines.map(|(index, line)| match index {
        0 => line,
        _ => line.trim_start(),
    }));
    let payload = joined.replace(' ', "+").replace('-', "/");
    // Punctuation, such as a closing bracket, ends it.
    let sextet = |symbol| BASE64.iter().position(|&own| own == symbol);
    let sextets = Vec::from_iter(payload.bytes().map_while(sextet).map(|own| own as u8));
    let (reached, json) = unpacked(&sextets);
    match json {
        Err(Error::NotAPuzzle(_)) => with_slashes(sextets, reached).map_or(json, Ok),
        json => json,
    }
}

/// How many sextets make sense, and their text if it is JSON.
fn unpacked(sextets: &[u8]) -> (usize, Result<String, Error>) {
    let (mut rest, damaged) = (sextets.iter(), "the link's payload is damaged or cut short");
    let length = swollen_length(&mut rest);
    let payload = || {
        String::from_iter(
            sextets
                .iter()
                .map(|&own| char::from(BASE64[usize::from(own)])),
        )
    };
    let units = length
        .filter(|&length| length <= LONGEST)
        .and_then(|_| lz_str::decompress_from_base64(&payload()));
    let json = match units.map(|units| String::from_utf16_lossy(&units)) {
        json if json.as_ref().map(String::len).or(length) > Some(LONGEST) => Err(Error::TooLarge),
        Some(json) if serde_json::from_str::<serde_json::Value>(&json).is_ok() => Ok(json),
        _ => Err(Error::NotAPuzzle(damaged.into())),
    };
    (sextets.len() - rest.len(), json)
}

/// The JSON of a payload in which some site has collapsed each `//` to `/`.
///
/// The codes turn to nonsense soon after a lost slash. So this doubles each of the last few slashes
/// before that place, and goes on from whichever try gets furthest.
fn with_slashes(sextets: Vec<u8>, reached: usize) -> Option<String> {
    const SLASH: u8 = 63;
    let mut tries_left = 0..MOST_MENDING / sextets.len().max(MOST_MENDING / 2000);
    let mut tries = BinaryHeap::from([(reached, sextets)]);
    while let Some((reached, sextets)) = tries.pop() {
        let slashes = (0..reached).rev().filter(|&index| sextets[index] == SLASH);
        for index in slashes.take(12) {
            tries_left.next()?;
            let longer = [&sextets[..=index], &sextets[index..]].concat();
            match unpacked(&longer) {
                (_, Ok(json)) => return Some(json),
                (further, _) => tries.push((further, longer)),
            }
        }
    }
    None
}

fn payload(link: &str) -> Result<&str, Error> {
    let until_settings = |text| str::split(text, ['?', '&', '#']).next().unwrap_or(text);
    let parameter = |name: &str| {
        let mut parameters = link.split(['?', '&', '#']).skip(1);
        parameters.find_map(|parameter| parameter.strip_prefix(name))
    };
    let address = until_settings(link);
    let address = address
        .split_once(":/")
        .map_or(address, |(_, rest)| rest.trim_start_matches('/'));
    let (host, path) = address
        .split_once('/')
        .filter(|(host, _)| host.contains('.'))
        .unwrap_or(("", address));
    let id = parameter("puzzleid=").unwrap_or(path.strip_prefix("sudoku/").unwrap_or(path));
    let compressed = ["fpuzzles", "fpuz"]
        .iter()
        .find_map(|prefix| id.strip_prefix(prefix));
    let bare = Some(id).filter(|id| id.starts_with(PAYLOAD_START));
    parameter("load=").or(compressed).or(bare).ok_or_else(|| {
        let own_format = ["scl", "ctc", "scf"]
            .into_iter()
            .find(|prefix| id.starts_with(prefix) && id.len() > 20);
        Error::NotAPuzzle(match own_format {
            _ if host.contains("sudokumaker") => SUDOKU_MAKER.into(),
            Some(format) => format!("this is SudokuPad's own {format} format, not f-puzzles"),
            None if host.is_empty() => "this is not f-puzzles JSON, a payload or a link".into(),
            None => "the link holds no puzzle, at most a short id that needs its server".into(),
        })
    })
}

pub const SUDOKU_MAKER: &str = "this is SudokuMaker's own format, not f-puzzles";

/// The length of the text in a payload, or some length past the limit. `None` if it is damaged.
///
/// That length can grow with the square of the payload's, and `lz_str` takes no limit. So this
/// follows the codes first, and keeps only the length of each word in the dictionary.
fn swollen_length(sextets: &mut core::slice::Iter<'_, u8>) -> Option<usize> {
    let mut bits =
        sextets.flat_map(|sextet| (0..6).rev().map(move |bit| usize::from(sextet >> bit & 1)));
    let mut read =
        |count: u32| (0..count).try_fold(0, |code, bit| Some(code | bits.next()? << bit));
    // Codes 0 and 1 bring a new character of 8 or 16 bits, and 2 ends the text.
    let (mut lengths, mut previous, mut total) = (vec![0; 3], 0, 0);
    while total <= LONGEST {
        let length = match read(lengths.len().ilog2() + 1)? {
            code @ (0 | 1) => {
                read(8 << code)?;
                lengths.push(1);
                1
            }
            2 => break,
            code if code == lengths.len() => previous + 1,
            code => *lengths.get(code)?,
        };
        lengths.extend((previous > 0).then_some(previous + 1));
        (previous, total) = (length, total + length);
    }
    Some(total)
}
