//! A slow solver that can be checked by eye, against which the real one is compared. It tries
//! every hold and every ordered roll, so it gets sheets with only a few boxes left.

use std::collections::HashMap;

use rand::seq::IndexedRandom;
use spillebord_core::random_stream;
use spillebord_yatzy::{
    Categories, Category, Dice, Die, Hold, Pad, Play, Random, Rules, Situation, Solution,
};

use crate::conformance::{any_dice, any_rules};
use crate::{assert_near, nordic};

#[derive(Default)]
struct Obvious {
    /// By filled boxes, upper sum, dice on the table and rolls left.
    rolled: HashMap<(Categories, u16, Dice, u8), f64>,
    decided: HashMap<(Categories, u16, Dice, u8), f64>,
}

impl Obvious {
    /// The points to come from a play.
    fn play(&mut self, pad: Pad, dice: Dice, rolls_left: u8, play: Play) -> f64 {
        match play {
            Play::Keep(kept) => self.roll(pad, kept, rolls_left),
            Play::Fill(category) => {
                let mut next = pad;
                next.fill(category, pad.rules().score(category, dice).unwrap()).unwrap();
                let later = if next.is_full() { 0.0 } else { self.roll(next, Dice::NONE, 3) };
                f64::from(next.total() - pad.total()) + later
            }
        }
    }

    fn roll(&mut self, pad: Pad, kept: Dice, rolls_left: u8) -> f64 {
        let key = (pad.used(), pad.upper_sum(), kept, rolls_left);
        if let Some(&known) = self.rolled.get(&key) {
            return known;
        }
        let thrown = (pad.rules().dice() - kept.len()) as u32;
        let mut sum = 0.0;
        for roll in 0..6_usize.pow(thrown) {
            let fallen = (0..thrown).map(|die| Die::ALL[roll / 6_usize.pow(die) % 6]);
            let dice = Dice::new(&fallen.chain(kept.iter().copied()).collect::<Vec<_>>()).unwrap();
            sum += self.decide(pad, dice.sorted(), rolls_left - 1);
        }
        *self.rolled.entry(key).or_insert(sum / 6_f64.powi(thrown as i32))
    }

    fn decide(&mut self, pad: Pad, dice: Dice, rolls_left: u8) -> f64 {
        let key = (pad.used(), pad.upper_sum(), dice, rolls_left);
        if let Some(&known) = self.decided.get(&key) {
            return known;
        }
        let plays = plays(pad, dice, rolls_left).into_iter();
        let best = plays.map(|play| self.play(pad, dice, rolls_left, play)).fold(0.0, f64::max);
        *self.decided.entry(key).or_insert(best)
    }
}

fn plays(pad: Pad, dice: Dice, rolls_left: u8) -> Vec<Play> {
    let holds = if rolls_left == 0 { 0 } else { (1 << dice.len()) - 1 };
    let hold = |bits| (0..6).filter(|place| bits >> place & 1 == 1).fold(Hold::NONE, Hold::toggled);
    let keeps = (0..holds).map(|bits: u32| Play::Keep(dice.kept(hold(bits)).sorted()));
    keeps.chain(pad.fillable().iter().map(Play::Fill)).collect()
}

fn compare(solution: &Solution, pad: Pad, random: &mut Random) {
    let (rules, mut obvious) = (solution.rules(), Obvious::default());
    let total = f64::from(pad.total()) + obvious.roll(pad, Dice::NONE, 3);
    assert_near(solution.expected_total(&pad).unwrap(), total, 2e-4);
    for rolls_left in [0, 1, 2, 0, 1, 2] {
        let dice = any_dice(rules, random);
        let situation =
            Situation::new(rules, dice, rolls_left, pad.used(), pad.upper_sum()).unwrap();
        let (advice, plays) = (solution.advise(&situation).unwrap(), plays(pad, dice, rolls_left));
        assert!(advice.options.iter().all(|rated| plays.contains(&rated.play)));
        for play in plays {
            let expected = obvious.play(pad, dice, rolls_left, play);
            assert_near(advice.rating(play).unwrap().expected, expected, 2e-4);
        }
    }
}

#[test]
fn agrees_on_the_last_two_turns_under_random_rules() {
    let random = &mut random_stream(1, 0);
    let rules: Vec<_> = (0..14).map(|_| any_rules(random)).collect();
    for rules in rules.into_iter().filter(|&rules| !Solution::is_slow(rules)) {
        let mut pad = Pad::new(rules);
        while pad.open().len() > 2 {
            let category = *Vec::from(pad.fillable()).choose(random).unwrap();
            pad.fill(category, *rules.possible_scores(category).choose(random).unwrap()).unwrap();
        }
        compare(&Solution::solve(rules), pad, random);
    }
}

#[test]
fn agrees_while_the_bonus_hangs_in_the_balance() {
    use Category::*;
    let rules = Rules::default();
    // The fours and sixes need 31, which only the solver rounds up to 32.
    let upper = [(Ones, 2), (Twos, 6), (Threes, 9), (Fives, 15)];
    let lower = rules.categories().lower().iter().filter(|&category| category != Chance);
    let mut pad = Pad::new(rules);
    for (category, score) in lower.map(|category| (category, 0)).chain(upper) {
        pad.fill(category, score).unwrap();
    }
    compare(nordic(), pad, &mut random_stream(2, 0));
}
