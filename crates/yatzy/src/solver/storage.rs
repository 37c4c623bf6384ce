//! A solution as bytes: a line that says what it is, the table, and a checksum of both.

use std::io::{self, ErrorKind, Read, Write};

use crc32fast::Hasher;

use super::outcomes::Outcomes;
use super::states::States;
use super::{Slot, Solution};
use crate::Rules;

/// Changes whenever the table's layout or meaning does.
const FORMAT: u32 = 1;

/// How many values are converted at a time, so that the table is never in memory twice.
const CHUNK: usize = 1 << 14;

impl Solution {
    /// A name that only these rules have, fit for a file.
    pub fn key(rules: Rules) -> String {
        let (sheet, order, bonus, at) =
            (rules.sheet(), rules.order(), rules.bonus(), rules.bonus_at());
        format!("{sheet}-{order}-{bonus}-at-{at}-scoring-{}", rules.scoring())
    }

    /// Writes the solution, to a file or to a `Vec<u8>`.
    pub fn write_to(&self, mut to: impl Write) -> io::Result<()> {
        let mut checksum = Hasher::new();
        let mut write = |bytes: &[u8]| {
            checksum.update(bytes);
            to.write_all(bytes)
        };
        write(header(&self.states).as_bytes())?;
        for values in self.table.chunks(CHUNK) {
            write(
                values.iter().map(|value| value.to_le_bytes()).collect::<Vec<_>>().as_flattened(),
            )?;
        }
        to.write_all(&checksum.finalize().to_le_bytes())?;
        to.flush()
    }

    /// Reads what [`write_to`](Self::write_to) wrote, from a file or from a `&[u8]`.
    ///
    /// Fails if it is cut short or damaged, or is for other rules or from another solver.
    pub fn read_from(rules: Rules, mut from: impl Read) -> io::Result<Self> {
        let states = States::new(rules);
        let (header, mut checksum) = (header(&states), Hasher::new());
        expect(&mut from, header.as_bytes(), "the solution is for other rules or another solver")?;
        checksum.update(header.as_bytes());
        let mut table = Vec::with_capacity(states.len);
        let mut chunk = vec![[0; size_of::<f32>()]; CHUNK];
        while table.len() < states.len {
            chunk.truncate(states.len - table.len());
            from.read_exact(chunk.as_flattened_mut())?;
            checksum.update(chunk.as_flattened());
            table.extend(chunk.iter().copied().map(f32::from_le_bytes));
        }
        expect(&mut from, &checksum.finalize().to_le_bytes(), "the solution is damaged")?;
        Ok(Self { states, table })
    }
}

/// Includes a digest of every score, so that correcting a rule makes old tables stale by itself.
fn header(states: &States) -> String {
    let (rules, mut scores) = (states.rules, Hasher::new());
    for outcome in rules.categories().iter().flat_map(|c| Outcomes::of(rules).in_box(c)) {
        scores.update(&outcome.score.to_le_bytes());
        for hand in outcome.hands.iter().copied().map(Slot::index) {
            scores.update(&(hand as u16).to_le_bytes());
        }
    }
    let (key, scores) = (Solution::key(rules), scores.finalize());
    format!("spillebord-yatzy {FORMAT} {key} {} {scores:08x}\n", states.len)
}

fn expect(from: &mut impl Read, wanted: &[u8], otherwise: &str) -> io::Result<()> {
    let mut found = vec![0; wanted.len()];
    from.read_exact(&mut found)?;
    (found == wanted).then_some(()).ok_or_else(|| io::Error::new(ErrorKind::InvalidData, otherwise))
}
