//! Perfect games played side by side, a round at a time.
//!
//! Before each round the games are sorted by the block that their state is in. A block's
//! decisions are then worked out once, and every game in it only looks them up.

use rand::Rng;
use rayon::prelude::*;
use spillebord_core::{Random, random_stream};

use super::strategy::Strategy;
use super::tally::{Simulation, Tally};
use crate::solver::{LANES, Lattice, Slot, State};
use crate::{Categories, Category, ROLLS, Solution};

/// How many games are in play at once, which bounds the memory.
const BATCH: u64 = 1 << 21;

/// How many sorted games share a stream of dice, and so a thread.
const STRETCH: usize = 1 << 13;

/// How many games take each step of a turn together.
const ABREAST: usize = 64;

#[derive(Clone, Copy, Default)]
struct Game {
    /// The state's place in the solution's table.
    index: u32,
    used: Categories,
    upper_sum: u16,
    /// The sum of the boxes.
    points: u16,
}

impl Game {
    fn new(solution: &Solution, state: State, points: u16) -> Self {
        let State { used, upper_sum } = state;
        Self { index: solution.index(state) as u32, used, upper_sum, points }
    }

    fn state(&self) -> State {
        State { used: self.used, upper_sum: self.upper_sum }
    }

    fn block(&self) -> usize {
        self.index as usize / LANES
    }

    fn lane(&self) -> usize {
        self.index as usize % LANES
    }
}

impl Solution {
    /// Plays solitaire games perfectly, on rayon's threads. The seed alone decides the result.
    pub fn simulate(&self, games: u64, seed: u64) -> Simulation {
        self.simulate_with(games, seed, |_| {})
    }

    /// As [`simulate`](Self::simulate), and now and then tells `progress` the share that is done.
    pub fn simulate_with(&self, games: u64, seed: u64, progress: impl Fn(f64)) -> Simulation {
        let (rules, table) = (self.rules(), Table::new(self));
        let (mut tally, mut streams) = (Tally::default(), 0);
        let rounds = rules.categories().len();
        let (mut batch, mut spare) = (Vec::new(), Vec::new());
        for first in (0..games).step_by(BATCH as usize) {
            batch.clear();
            batch.resize((games - first).min(BATCH) as usize, Game::new(self, State::default(), 0));
            for round in 1..=rounds {
                table.sort(&mut batch, &mut spare);
                tally = tally.merge(table.play_round(&mut batch, seed, streams));
                streams += batch.len().div_ceil(STRETCH) as u64;
                progress((first + (batch.len() * round / rounds) as u64) as f64 / games as f64);
            }
            for &Game { upper_sum, points, .. } in &batch {
                let total = points + rules.bonus_for(upper_sum);
                tally.add_game(total, upper_sum >= rules.bonus_at());
            }
        }
        tally.summary(rules)
    }
}

/// The dice and the scores, laid out for looking up. A hand counts from the first full hold.
struct Table<'a> {
    solution: &'a Solution,
    lattice: &'static Lattice,
    /// For each hold, the hand after each ordered roll of the other dice.
    rolls: Vec<Vec<u16>>,
    /// By hand and box.
    scores: Vec<[u8; Category::COUNT]>,
}

impl<'a> Table<'a> {
    fn new(solution: &'a Solution) -> Self {
        let (rules, lattice) = (solution.rules(), Lattice::of(solution.rules()));
        let mut rolls = vec![Vec::new(); lattice.holds.len()];
        for (hand, index) in (0..).zip(lattice.full()) {
            rolls[index].push(hand);
        }
        for (index, grown) in lattice.grown.iter().enumerate().rev() {
            rolls[index] = grown.map(|hold| rolls[hold.index()].as_slice()).concat();
        }
        let scores = |&hand| std::array::from_fn(|n| rules.points(Category::ALL[n], hand));
        let scores = lattice.holds[lattice.full()].iter().map(scores).collect();
        Self { solution, lattice, rolls, scores }
    }

    /// A counting sort by block.
    fn sort(&self, games: &mut Vec<Game>, spare: &mut Vec<Game>) {
        let mut places = vec![0_u32; self.solution.states() / LANES];
        games.iter().for_each(|game| places[game.block()] += 1);
        places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
        spare.resize(games.len(), Game::default());
        for game in games.iter() {
            let place = &mut places[game.block()];
            spare[*place as usize] = *game;
            *place += 1;
        }
        std::mem::swap(games, spare);
    }

    fn play_round(&self, games: &mut [Game], seed: u64, first_stream: u64) -> Tally {
        let play = |strategy: &mut Strategy, (stretch, games): (usize, &mut [Game])| {
            let random = &mut random_stream(seed, first_stream + stretch as u64);
            let mut tally = Tally::default();
            for games in games.chunk_by_mut(|a, b| a.block() == b.block()) {
                strategy.prepare(&self.solution.block(games[0].state()));
                for games in games.chunks_mut(ABREAST) {
                    self.play_turns(games, strategy, random, &mut tally);
                }
            }
            tally
        };
        let stretches = games.par_chunks_mut(STRETCH).enumerate();
        stretches
            .map_init(|| Strategy::new(self.lattice), play)
            .reduce(Tally::default, Tally::merge)
    }

    /// Plays a turn of each game, a roll at a time, so that no look-up waits for the one before.
    fn play_turns(
        &self,
        games: &mut [Game],
        strategy: &Strategy,
        random: &mut Random,
        tally: &mut Tally,
    ) {
        let mut turns = [(0, 0); ABREAST];
        let turns = &mut turns[..games.len()];
        for (hand, chance) in turns.iter_mut() {
            (*hand, *chance) = self.roll(Slot::EMPTY.index(), random.next_u64());
        }
        for rolls_left in (1..ROLLS).rev() {
            for ((hand, chance), game) in turns.iter_mut().zip(&*games) {
                (*hand, *chance) =
                    self.roll(strategy.hold(game.lane(), *hand, rolls_left), *chance);
            }
        }
        for (&(hand, _), game) in turns.iter().zip(games) {
            let category = strategy.category(game.lane(), hand);
            let score = self.scores[hand][category as usize].into();
            tally.add_box(category, score);
            *game =
                Game::new(self.solution, game.state().after(category, score), game.points + score);
        }
    }

    /// Reads `chance` as a fraction, and multiplies it by the number of rolls. The whole part
    /// picks one, and the rest is chance for the next: a turn spends at most 47 of the 64 bits.
    #[inline(always)]
    fn roll(&self, hold: usize, chance: u64) -> (usize, u64) {
        let hands = &self.rolls[hold];
        let (rest, roll) = chance.carrying_mul(hands.len() as u64, 0);
        (hands[roll as usize].into(), rest)
    }
}
