//! Perfect games played side by side, a round at a time.
//!
//! Before each round the games are sorted by the block that their state is in. A block's
//! decisions are then worked out once, and every game in it only looks them up.

use rand::RngExt;
use rayon::prelude::*;
use spillebord_core::{Random, random_stream};

use super::strategy::Strategy;
use super::tally::{Simulation, Tally};
use crate::solver::{LANES, Lattice, Slot, State};
use crate::{Category, ROLLS, Solution};

/// How many games are in play at once, which bounds the memory.
const BATCH: u64 = 1 << 21;

/// How many sorted games share a stream of dice, and so a thread.
const STRETCH: usize = 1 << 13;

#[derive(Clone, Copy, Default)]
struct Game {
    state: State,
    /// The sum of the boxes.
    points: u16,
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
            batch.resize((games - first).min(BATCH) as usize, Game::default());
            for round in 1..=rounds {
                table.sort(&mut batch, &mut spare);
                tally = tally.merge(table.play_round(&mut batch, seed, streams));
                streams += batch.len().div_ceil(STRETCH) as u64;
                progress((first + (batch.len() * round / rounds) as u64) as f64 / games as f64);
            }
            for &Game { state, points } in &batch {
                let total = points + rules.bonus_for(state.upper_sum);
                tally.add_game(total, state.upper_sum >= rules.bonus_at());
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

    fn block(&self, game: &Game) -> usize {
        self.solution.index(game.state) / LANES
    }

    /// A counting sort by block.
    fn sort(&self, games: &mut Vec<Game>, spare: &mut Vec<Game>) {
        let mut places = vec![0_u32; self.solution.states() / LANES];
        games.iter().for_each(|game| places[self.block(game)] += 1);
        places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
        spare.resize(games.len(), Game::default());
        for game in games.iter() {
            let place = &mut places[self.block(game)];
            spare[*place as usize] = *game;
            *place += 1;
        }
        std::mem::swap(games, spare);
    }

    fn play_round(&self, games: &mut [Game], seed: u64, first_stream: u64) -> Tally {
        let play = |strategy: &mut Strategy, (stretch, games): (usize, &mut [Game])| {
            let random = &mut random_stream(seed, first_stream + stretch as u64);
            let (mut tally, mut prepared) = (Tally::default(), None);
            for game in games {
                let index = self.solution.index(game.state);
                if prepared.replace(index / LANES) != Some(index / LANES) {
                    strategy.prepare(&self.solution.block(game.state));
                }
                let (category, score) = self.play_turn(strategy, index % LANES, random);
                tally.add_box(category, score);
                *game =
                    Game { state: game.state.after(category, score), points: game.points + score };
            }
            tally
        };
        let stretches = games.par_chunks_mut(STRETCH).enumerate();
        stretches
            .map_init(|| Strategy::new(self.lattice), play)
            .reduce(Tally::default, Tally::merge)
    }

    #[inline(always)]
    fn play_turn(&self, strategy: &Strategy, lane: usize, random: &mut Random) -> (Category, u16) {
        let mut hand = self.roll(Slot::EMPTY.index(), random);
        for rolls_left in (1..ROLLS).rev() {
            hand = self.roll(strategy.hold(lane, hand, rolls_left), random);
        }
        let category = strategy.category(lane, hand);
        (category, self.scores[hand][category as usize].into())
    }

    #[inline(always)]
    fn roll(&self, hold: usize, random: &mut Random) -> usize {
        let hands = &self.rolls[hold];
        hands[random.random_range(0..hands.len() as u32) as usize].into()
    }
}
