//! Packs inputs as differences from the ones before, which leaves most of them one byte.
//!
//! An input starts with a tag: a bit for "time has passed", three for its form, and four for its
//! seat. The time that has passed follows, and then what the form needs.

use core::num::NonZeroU32;
use map_utils::Point;
use rules::{Entry, Input, Millis, Move, SeatId, MAX_SEATS};

const LATER: u8 = 0x80;
const FORM: u8 = 0x70;
const SEAT: u8 = 0x0f;

/// A length, and the record as it was logged.
const RECORD: u8 = 0x00;
const TICK: u8 = 0x10;
/// One step with the next number, and the same stride as the seat's last.
const ONWARD: u8 = 0x20;
/// How far its number is behind the next one, a count, and that many strides.
const STEPS: u8 = 0x30;

/// A stride is x and y, each plus 8, in one byte. This one says that a whole point follows.
const LEAP: u8 = 0;

/// Where a seat's last move ended.
#[derive(Clone, Copy, Debug, Default)]
struct Track {
    next_sequence: u32,
    at: Point,
    stride: u8,
}

/// A place in packed inputs, with all that the next one builds on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    offset: usize,
    time: Millis,
    tracks: [Track; MAX_SEATS],
}

impl Cursor {
    pub fn write(&mut self, entry: &Entry, packed: &mut Vec<u8>) {
        let tag = packed.len();
        packed.push(0);
        if entry.time != self.time {
            packed[tag] = LATER;
            write_number(entry.time.0.wrapping_sub(self.time.0), packed);
            self.time = entry.time;
        }
        let form = match &entry.input {
            Input::Tick => TICK,
            Input::Move(seat, steps) => self.tracks[seat.index()].write(steps, packed) | seat.0,
            _ => {
                let record = entry.encode();
                packed.push(record.bytes().len() as u8);
                packed.extend_from_slice(record.bytes());
                RECORD
            }
        };
        packed[tag] |= form;
    }

    /// `None` at the end, and at anything unreadable.
    pub fn read(&mut self, packed: &[u8]) -> Option<Entry> {
        let bytes = &mut packed.get(self.offset..)?;
        let tag = read_byte(bytes)?;
        if tag & LATER != 0 {
            self.time = Millis(self.time.0.checked_add(read_number(bytes)?)?);
        }
        let input = match (tag & FORM, SeatId(tag & SEAT)) {
            (TICK, SeatId(0)) => Input::Tick,
            (RECORD, SeatId(0)) => {
                let length = usize::from(read_byte(bytes)?);
                let entry = Entry::decode(bytes.split_off(..length)?)?;
                (entry.time == self.time).then_some(entry.input)?
            }
            (form @ (ONWARD | STEPS), seat) => {
                Input::Move(seat, self.tracks.get_mut(seat.index())?.read(form, bytes)?)
            }
            _ => return None,
        };
        self.offset = packed.len() - bytes.len();
        Some(Entry { time: self.time, input })
    }

    pub fn is_at_end(&self, packed: &[u8]) -> bool {
        self.offset == packed.len()
    }
}

impl Track {
    /// Returns the form that it took.
    fn write(&mut self, steps: &Move, packed: &mut Vec<u8>) -> u8 {
        let mut onward = *self;
        if onward.read(ONWARD, &mut &[][..]).as_ref() == Some(steps) {
            *self = onward;
            return ONWARD;
        }
        let (sequence, count) = (steps.sequence.map_or(0, NonZeroU32::get), steps.targets().len());
        write_number(self.next_sequence.wrapping_sub(sequence), packed);
        packed.push(count as u8);
        self.next_sequence = sequence.wrapping_add(count as u32);
        for &to in steps.targets() {
            let nibble = |to: u8, from: u8| to.wrapping_sub(from).wrapping_add(8);
            let (x, y) = (nibble(to.x, self.at.x), nibble(to.y, self.at.y));
            (self.at, self.stride) = (to, if x | y < 16 { x << 4 | y } else { LEAP });
            packed.push(self.stride);
            if self.stride == LEAP {
                packed.extend_from_slice(&[to.x, to.y]);
            }
        }
        STEPS
    }

    fn read(&mut self, form: u8, bytes: &mut &[u8]) -> Option<Move> {
        let (behind, count) = match form {
            ONWARD => (0, 1),
            _ => (read_number(bytes)?, read_byte(bytes)?),
        };
        let sequence = self.next_sequence.wrapping_sub(behind);
        self.next_sequence = sequence.wrapping_add(count.into());
        let mut steps = Move::new(NonZeroU32::new(sequence), [])?;
        for _ in 0..count {
            if form == STEPS {
                self.stride = read_byte(bytes)?;
            }
            let shift = |from: u8, nibble: u8| from.wrapping_add(nibble).wrapping_sub(8);
            self.at = match self.stride {
                LEAP => Point::new(read_byte(bytes)?, read_byte(bytes)?),
                stride => Point::new(shift(self.at.x, stride >> 4), shift(self.at.y, stride & 15)),
            };
            steps.push(self.at)?;
        }
        Some(steps)
    }
}

fn read_byte(bytes: &mut &[u8]) -> Option<u8> {
    bytes.split_off_first().copied()
}

/// Seven bits a byte, the lowest first.
fn write_number(mut number: u32, packed: &mut Vec<u8>) {
    while number >= 0x80 {
        packed.push(number as u8 | 0x80);
        number >>= 7;
    }
    packed.push(number as u8);
}

fn read_number(bytes: &mut &[u8]) -> Option<u32> {
    let mut number = 0u64;
    for place in 0..5 {
        let byte = read_byte(bytes)?;
        number |= u64::from(byte & 0x7f) << (7 * place);
        if byte < 0x80 {
            return number.try_into().ok();
        }
    }
    None
}
