//! Lines that are not valid in their encoding. The scanner reads them with U+FFFD for the bad bytes, so
//! only a puzzle with such bytes among its cells fails. The lines' errors wait here, to be given in order.

use super::context::Found;
use crate::sudoku::text::ParseError;
use alloc::{collections::VecDeque, vec::Vec};
use core::char::REPLACEMENT_CHARACTER;
use core::mem;

/// Beyond this many, errors no longer wait for the records above them, so that memory stays bounded.
const MOST_WAITING: usize = 1024;

#[derive(Default)]
pub struct Garbled {
    errors: VecDeque<ParseError>,
    has_had_any: bool,
}

impl Garbled {
    pub fn is_empty(&self) -> bool {
        self.errors.is_empty()
    }

    pub fn take(&mut self, errors: &mut Vec<ParseError>) {
        if !errors.is_empty() {
            self.errors.extend(errors.drain(..));
            self.has_had_any = true;
        }
    }

    /// Puts the errors among some new records, and takes the replaced bytes out of those.
    pub fn merge_into(&mut self, ready: &mut VecDeque<Found>, is_ended: bool) {
        if !self.has_had_any {
            return;
        }
        for mut found in mem::take(ready) {
            let line = found
                .as_ref()
                .map_or_else(ParseError::line, |record| record.line);
            let above = self.errors.partition_point(|error| error.line() <= line);
            ready.extend(self.errors.drain(..above).map(Err));
            if let Ok(record) = &mut found {
                let title = &mut record.extras().title;
                title.take_if(|title| title.contains(REPLACEMENT_CHARACTER));
            }
            ready.push_back(found);
        }
        let kept = if is_ended { 0 } else { MOST_WAITING };
        let overdue = self.errors.len().saturating_sub(kept);
        ready.extend(self.errors.drain(..overdue).map(Err));
    }
}
