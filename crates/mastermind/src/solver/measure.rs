//! How good a split is. Every score is a whole number, and lower is better.

use fearless_simd::prelude::*;

use super::kernel::BATCH;

/// Logarithms have this many binary places.
const LOG_PLACES: u32 = 32;

/// Where the broken line that follows a smooth cost bends.
const KNOTS: [usize; 13] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 72, 112];

/// Scores a guess by the sizes of its parts, the winning part included.
pub(crate) struct Measure {
    rule: Rule,
    /// What a guess pays for not being a possible secret.
    probe_cost: u64,
}

enum Rule {
    /// Twice the size of the largest part.
    Largest,
    /// The sum of a convex cost of each size.
    Sum { cost: Vec<u64>, outline: Outline },
}

impl Measure {
    /// What one bit of one secret counts for in [`promise`](Self::promise).
    pub(crate) const BIT: u64 = 1 << LOG_PLACES;

    /// Knuth's measure: the largest part.
    pub(crate) fn knuth() -> Self {
        Self { rule: Rule::Largest, probe_cost: 1 }
    }

    /// The number of secrets less the number of parts, for sets of up to `len`.
    pub(crate) fn most_parts(len: usize) -> Self {
        Self::sum(len, |size| 2 * size.saturating_sub(1) as u64, &[1], 1)
    }

    /// The number of ordered pairs that stay together, which ranks as the expected size does.
    pub(crate) fn expected_size(len: usize) -> Self {
        Self::sum(len, |size| size as u64 * size.saturating_sub(1) as u64, &KNOTS, 1)
    }

    /// The sum of n log n, which is least where the entropy is greatest.
    pub(crate) fn entropy(len: usize) -> Self {
        let logs = logarithms(len.max(BATCH));
        Self::sum(len, |size| 2 * size as u64 * logs[size], &KNOTS, 1)
    }

    /// Ranks guesses by a guess at the total that they lead to: entropy, with a bonus for each
    /// part and for the chance to win at once.
    pub(crate) fn promise(len: usize) -> Self {
        let (logs, bit) = (logarithms(len.max(BATCH)), Self::BIT);
        let cost = |size: usize| size as u64 * logs[size] + size.saturating_sub(1) as u64 * bit;
        Self::sum(len, cost, &KNOTS, 3 * bit)
    }

    /// A lower bound on the guesses that a set needs in all, beyond the first for each secret
    /// but one. `reach` is how many secrets can be found within 1, 2, 3, … guesses.
    pub(crate) fn lower_bound(len: usize, reach: &[usize]) -> Self {
        let beyond = |size: usize| reach.iter().map(move |&most| size.saturating_sub(most) as u64);
        Self::sum(len, |size| beyond(size).sum(), reach, 1)
    }

    fn sum(len: usize, cost: impl Fn(usize) -> u64, knots: &[usize], probe_cost: u64) -> Self {
        let cost: Vec<_> = (0..=len.max(BATCH)).map(cost).collect();
        let outline = Outline::new(&cost, knots);
        Self { rule: Rule::Sum { cost, outline }, probe_cost }
    }

    /// The score of a guess whose parts have these sizes, in the order of their classes.
    #[inline(always)]
    pub(crate) fn score(&self, sizes: impl DoubleEndedIterator<Item = usize> + Clone) -> u64 {
        let is_probe = sizes.clone().next_back() == Some(0);
        let parts = match &self.rule {
            Rule::Largest => 2 * sizes.max().unwrap_or(0) as u64,
            Rule::Sum { cost, .. } => sizes.map(|size| cost[size]).sum(),
        };
        parts + u64::from(is_probe) * self.probe_cost
    }

    /// The score of a probe that tells all the secrets apart.
    pub(crate) fn perfect_probe(&self) -> u64 {
        self.score([1, 0].into_iter())
    }

    /// Lanes, one bit each, among which are all that score below `ceiling`.
    #[inline(always)]
    pub(crate) fn sieve<S: Simd>(&self, sizes: &[S::u8s], len: usize, ceiling: u64) -> u64 {
        let wins = sizes[sizes.len() - 1];
        match &self.rule {
            Rule::Largest => {
                let mut largest = wins;
                for &size in sizes {
                    largest = largest.max(size);
                }
                let limit = u8::try_from(ceiling / 2).unwrap_or(u8::MAX);
                let ties = if ceiling % 2 == 1 { wins.simd_eq(1).to_bitmask() } else { 0 };
                largest.simd_lt(limit).to_bitmask() | largest.simd_eq(limit).to_bitmask() & ties
            }
            Rule::Sum { outline, .. } => outline.sieve::<S>(sizes, len, self.probe_cost, ceiling),
        }
    }
}

/// A broken line along a convex cost, as a sum of hinges `weight × max(size - knot, 0)`. Vectors
/// can add up hinges, but can't look costs up.
struct Outline {
    /// Knots and weights.
    hinges: Vec<(u8, u8)>,
    /// The cost that a weight of 1 stands for.
    unit: u64,
    /// For sets of each length, the most by which the line can overstate a score.
    excess: Vec<u64>,
}

impl Outline {
    fn new(cost: &[u64], knots: &[usize]) -> Self {
        let unit = (cost[BATCH] - cost[BATCH - 1]).div_ceil(u8::MAX.into()).max(1);
        let knots: Vec<_> = knots.iter().copied().filter(|&knot| knot < BATCH).collect();
        let (mut hinges, mut slope) = (Vec::new(), 0);
        for (&from, &to) in knots.iter().zip(knots[1..].iter().chain([&BATCH])) {
            let chord = ((cost[to] - cost[from]) / (to - from) as u64 / unit) as u8;
            hinges.push((from as u8, chord - slope));
            slope = chord;
        }
        let mut outline = Self { hinges, unit, excess: vec![0] };
        let mut per_secret = 0;
        for (size, &cost) in (0..).zip(&cost[..=BATCH]).skip(1) {
            per_secret = per_secret.max(outline.at(size).saturating_sub(cost).div_ceil(size));
            outline.excess.push(per_secret * size);
        }
        outline
    }

    fn at(&self, size: u64) -> u64 {
        let hinge = |&(knot, weight): &(u8, u8)| size.saturating_sub(knot.into()) * weight as u64;
        self.hinges.iter().map(hinge).sum::<u64>() * self.unit
    }

    #[inline(always)]
    fn sieve<S: Simd>(&self, sizes: &[S::u8s], len: usize, probe_cost: u64, ceiling: u64) -> u64 {
        let wins = sizes[sizes.len() - 1];
        let simd = wins.token();
        let weighted = |bytes: S::u8s, weight: u8| bytes.widening_mul(S::u8s::splat(simd, weight));
        let (mut low, mut high) = weighted(wins ^ 1, (probe_cost / self.unit) as u8);
        for &(knot, weight) in &self.hinges {
            let mut beyond = S::u8s::splat(simd, 0);
            for &size in sizes {
                beyond += size.saturating_sub(knot);
            }
            if beyond.simd_eq(0).all_true() {
                break;
            }
            let more = weighted(beyond, weight);
            (low, high) = (low + more.0, high + more.1);
        }
        let limit = ceiling.saturating_add(self.excess[len]).div_ceil(self.unit);
        let limit = u16::try_from(limit).unwrap_or(u16::MAX);
        low.simd_lt(limit).to_bitmask() | high.simd_lt(limit).to_bitmask() << S::u16s::LEN
    }
}

/// Base-2 logarithms up to `last`, in fixed point. Each is the sum of those of its prime factors,
/// so entropies that are equal in theory are equal here, on every machine.
fn logarithms(last: usize) -> Vec<u64> {
    let mut logs = vec![0; last + 1];
    for number in 2..=last {
        if logs[number] == 0 {
            let log = logarithm(number as u64);
            let powers = std::iter::successors(Some(number), |power| power.checked_mul(number));
            for power in powers.take_while(|&power| power <= last) {
                logs[power..].iter_mut().step_by(power).for_each(|sum| *sum += log);
            }
        }
    }
    logs
}

/// Squaring a number doubles its logarithm, which moves the next binary place into sight.
fn logarithm(number: u64) -> u64 {
    let mut log = u64::from(number.ilog2());
    let mut mantissa = u128::from(number) << (62 - log);
    for _ in 0..LOG_PLACES {
        mantissa = (mantissa * mantissa) >> 62;
        let place = (mantissa >> 63) as u64;
        (log, mantissa) = (log << 1 | place, mantissa >> place);
    }
    log
}
