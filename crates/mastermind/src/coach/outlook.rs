//! Picks the strongest method that a position allows, within a fixed amount of work.

use spillebord_core::Random;

use super::climb::climb;
use super::{Coach, Method, Rating};
use crate::Code;
use crate::sample::Sample;
use crate::solver::bounds::{Bounds, NEVER};
use crate::solver::choices::Choices;
use crate::solver::guesses::Guesses;
use crate::solver::measure::Measure;
use crate::solver::pool::{Id, Pool};
use crate::solver::rank::Query;
use crate::solver::search::{Search, Task, UNLIMITED};

/// On a board up to this size, every code is listed and considered as a guess.
pub(super) const MAX_LISTED: u64 = 120_000;
/// On a larger board, guesses are judged on about this many of the codes that fit.
const SAMPLE_SIZE: usize = 8192;
/// The work that a search may do for one move, in comparisons of a guess with a secret, times the
/// pegs. Short codes count as five pegs.
const PEG_WORK: u64 = 5_000_000_000;
/// The exact search is tried when scoring every guess once takes no more work than this.
const MAX_EXACT_SCAN: u64 = 2_000_000;
/// The widths of the look-ahead, each tried if the one before left most of the work undone.
const WIDTHS: [usize; 5] = [1, 2, 4, 8, 16];

/// A guess, and how it was found.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) guess: Code,
    pub(super) method: Method,
    /// The guesses that it leads to over all secrets, if it is optimal.
    pub(super) total: Option<u64>,
}

/// The codes that fit in one position, or a sample of them.
pub(super) struct Outlook<'a> {
    coach: &'a Coach,
    pool: Pool,
    set: Vec<Id>,
    /// How many codes each in the pool stands for.
    weight: f64,
}

impl<'a> Outlook<'a> {
    pub(super) fn new(coach: &'a Coach, random: &mut Random) -> Self {
        let board = coach.rules.board();
        let (pool, weight) = if board.size() <= MAX_LISTED {
            (Pool::all(board, &coach.rows), 1.0)
        } else {
            let sample = Sample::draw(board, &coach.rows, SAMPLE_SIZE, random);
            (Pool::new(board, sample.codes), sample.weight)
        };
        Self { coach, set: pool.ids(), pool, weight }
    }

    pub(super) fn choose(&self) -> Choice {
        let choice = |guess, method, total| Choice { guess, method, total };
        if self.is_last_chance() {
            return choice(self.pool.flat(0).code, Method::Optimal, None);
        }
        if let Some((_, guess)) =
            self.pool.telling_member(&self.set, 0).filter(|_| self.weight == 1.0)
        {
            return choice(guess, Method::Optimal, Some(2 * self.set.len() as u64 - 1));
        }
        let searched = self.choices().and_then(|choices| {
            let bounds = Bounds::new(&self.pool);
            self.prove(&bounds, &choices).or_else(|| self.look_ahead(&bounds, &choices))
        });
        searched.unwrap_or_else(|| choice(climb(&self.pool), Method::Sampled, None))
    }

    /// Whether only a code that fits can still win.
    pub(super) fn is_last_chance(&self) -> bool {
        self.guesses_left() == 1
    }

    /// The board must be one that is listed.
    pub(super) fn knuth(&self) -> Code {
        let Some(choices) = self.choices().filter(|_| !self.is_last_chance()) else {
            return self.pool.flat(0).code;
        };
        let (_, guesses) = choices.narrow(&self.pool, &self.set);
        guesses
            .code(Query::best(&Measure::knuth(), 1).run(&guesses, &self.pool, &self.set)[0].index)
    }

    /// What can be expected of `guess`, which leads to `total` if that is known.
    pub(super) fn rate(&self, guess: Code, total: Option<u64>) -> Rating {
        let len = self.set.len() as f64;
        let sizes = self.pool.split(&self.set, guess).sizes();
        let shares = sizes.iter().filter(|&&size| size > 0).map(|&size| size as f64 / len);
        Rating {
            guess,
            expected_left: shares.clone().map(|share| share * share).sum::<f64>()
                * len
                * self.weight,
            bits: shares.map(|share| share * share.recip().log2()).sum(),
            expected_guesses: total.map(|total| total as f64 / len),
        }
    }

    /// How much worse `guess` looks than `best`, in bits for each secret.
    pub(super) fn shortfall(&self, guess: Code, best: Code) -> f64 {
        let measure = Measure::promise(self.set.len());
        let score = |guess| measure.score(self.pool.split(&self.set, guess).sizes().into_iter());
        score(guess).saturating_sub(score(best)) as f64
            / (Measure::BIT * self.set.len() as u64) as f64
    }

    /// The least total of a strategy that begins with `guess`, if the work allows proving it.
    pub(super) fn total_after(&self, guess: Code) -> Option<u64> {
        let (choices, bounds) = (self.choices()?, Bounds::new(&self.pool));
        let task = Task { set: &self.set, guesses_left: UNLIMITED, choices: &choices };
        Search::new(&self.pool, &bounds, None).with_work(self.work()).total_after(task, guess).ok()
    }

    fn prove(&self, bounds: &Bounds, choices: &Choices) -> Option<Choice> {
        let is_small = self.scan_work() <= MAX_EXACT_SCAN;
        let mut search =
            is_small.then(|| Search::new(&self.pool, bounds, None).with_work(self.work()))?;
        let (guess, total) = self.search(&mut search, choices)?;
        Some(Choice { guess, method: Method::Optimal, total: Some(total) })
    }

    fn look_ahead(&self, bounds: &Bounds, choices: &Choices) -> Option<Choice> {
        let (mut choice, mut work) = (None, self.work());
        for width in WIDTHS.into_iter().take_while(|_| 3 * self.scan_work() <= self.work()) {
            let mut search = Search::new(&self.pool, bounds, Some(width)).with_work(work);
            let Some((guess, _)) = self.search(&mut search, choices) else { break };
            choice = Some(Choice { guess, method: Method::LookAhead, total: None });
            let spent = work - search.work_left();
            work = search.work_left();
            if work < 3 * spent {
                break;
            }
        }
        choice
    }

    /// The best guess and its total: of those that are sure to win in time, if one is found.
    fn search(&self, search: &mut Search<'_>, choices: &Choices) -> Option<(Code, u64)> {
        let mut within = |guesses_left| {
            let known = search.solve(Task { set: &self.set, guesses_left, choices }, NEVER).ok()?;
            Some((known.guess.filter(|_| known.is_exact)?, known.total))
        };
        within(self.guesses_left()).or_else(|| within(UNLIMITED))
    }

    /// Every guess, if the board is listed.
    fn choices(&self) -> Option<Choices> {
        let so_far = self.coach.rows.iter().map(|row| row.guess);
        let board = self.pool.board;
        (board.size() <= MAX_LISTED).then(|| Choices::new(Guesses::all(board), so_far))
    }

    fn work(&self) -> u64 {
        PEG_WORK / self.pool.board.pegs().max(5) as u64
    }

    fn scan_work(&self) -> u64 {
        self.set.len() as u64 * self.pool.board.size()
    }

    /// Someone at a real board may play on beyond the limit.
    fn guesses_left(&self) -> usize {
        let left = self.coach.rules.max_guesses().saturating_sub(self.coach.rows.len());
        if left == 0 { UNLIMITED } else { left }
    }
}
