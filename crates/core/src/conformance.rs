//! One test suite for every game, over seeded random playouts. Its functions panic on a fault.

use rand::{RngExt, seq::IndexedRandom};
use serde::Serialize;

use crate::{Die, Discard, Match, Player, Position, Random, Seat, Setup, Waiting, random_stream};

type Rules<S> = <<S as Subject>::Position as Position>::Rules;
type Action<S> = <<S as Subject>::Position as Position>::Action;
type View<'a, S> = <<S as Subject>::Position as Position>::View<'a>;

/// What the suite needs to know about a game.
pub trait Subject {
    /// The game.
    type Position: Position;
    /// Where a playout stops, if the game hasn't ended.
    const MAX_STEPS: usize;

    /// Random rules, and a number of seats that they allow.
    fn any_table(random: &mut Random) -> (Rules<Self>, usize);

    /// Actions that the view offers, with a sample of each range.
    fn offered(view: &View<'_, Self>, random: &mut Random) -> Vec<Action<Self>>;

    /// Any action, with values that are seldom far from what the view allows.
    fn any_action(view: &View<'_, Self>, random: &mut Random) -> Action<Self>;

    /// Whether the action is among those that the view lists. It mustn't be tried to find out.
    fn is_offered(view: &View<'_, Self>, action: &Action<Self>) -> bool;

    /// The JSON of what `seat` may not know, if there is any such thing.
    fn secret(_position: &Self::Position, _seat: Option<Seat>) -> Option<String> {
        None
    }
}

/// Plays a match for each seed, and checks every promise of [`Position`] and [`Match`] on the way.
pub fn check<S: Subject>(seeds: impl IntoIterator<Item = u64>) {
    for seed in seeds {
        let mut playout = Playout::<S>::new(seed);
        while !playout.game.is_over() && playout.game.history().len() < S::MAX_STEPS {
            playout.check_offers();
            playout.check_strays();
            playout.advance();
        }
        playout.check_strays();
        assert_eq!(playout.reloaded(), playout.game, "seed {seed}: the save differs");
    }
}

/// Plays a game for each seed with only the invariants checked, which is quick enough for
/// millions. Returns how many of them ended.
pub fn soak<S: Subject>(seeds: impl IntoIterator<Item = u64>) -> usize {
    let ends = |&seed: &u64| {
        let random = &mut random_stream(seed, 0);
        let (rules, seats) = S::any_table(random);
        let mut position = S::Position::start(&rules, seats).expect("the table is allowed");
        for _ in 0..S::MAX_STEPS {
            let accepted = match position.waiting() {
                Waiting::Over => return true,
                Waiting::Seat(seat) => {
                    let offered = S::offered(&position.view(Some(seat)), random);
                    position.act(seat, offered.choose(random).expect("an offer"), &mut Discard)
                }
                _ => position.resolve(&position.sample(random).expect("chance"), &mut Discard),
            };
            assert_eq!(accepted, Ok(()), "seed {seed}");
            assert_sound(&position, &rules, seats, seed);
        }
        false
    };
    seeds.into_iter().filter(ends).count()
}

fn assert_sound<P: Position>(position: &P, rules: &P::Rules, seats: usize, seed: u64) {
    let restored = P::restore(rules, seats, &position.snapshot());
    assert_eq!(restored.as_ref(), Ok(position), "seed {seed}: an invariant is broken");
}

struct Playout<S: Subject> {
    seed: u64,
    random: Random,
    game: Match<S::Position>,
    /// Every action that was ever offered: plausible ones to try at the wrong moment.
    seen: Vec<Action<S>>,
}

impl<S: Subject> Playout<S> {
    fn new(seed: u64) -> Self {
        let mut random = random_stream(seed, u64::MAX);
        let (rules, seats) = S::any_table(&mut random);
        let player = |seat| Player::person(&format!("Player {seat}")).expect("a short name");
        let setup = Setup::new(rules, (0..seats).map(player).collect());
        let setup = Setup { seed: Some(seed), real_dice: random.random(), ..setup };
        Self { seed, random, game: Match::new(setup).expect("the table is allowed"), seen: vec![] }
    }

    fn seats(&self) -> usize {
        self.game.players().len()
    }

    /// Every offered action is accepted, from whichever seat it is offered to.
    fn check_offers(&mut self) {
        for seat in 0..self.seats() {
            for action in S::offered(&self.game.view(Some(seat)), &mut self.random) {
                let accepted = self.try_action(seat, &action);
                assert!(accepted, "seed {}: seat {seat} was offered {action:?}", self.seed);
                self.seen.push(action);
            }
        }
    }

    /// Tries arbitrary actions and some out of their time, from every seat and one too many.
    fn check_strays(&mut self) {
        for seat in 0..=self.seats() {
            let tries = if self.game.waiting().seat() == Some(seat) { 8 } else { 1 };
            for _ in 0..tries {
                let any = S::any_action(&self.game.view(Some(seat)), &mut self.random);
                for action in self.seen.choose(&mut self.random).into_iter().chain([&any]) {
                    let accepted = self.try_action(seat, action);
                    assert!(!accepted || seat < self.seats(), "seed {}: no such seat", self.seed);
                }
            }
        }
    }

    /// An action is accepted if it is offered, and otherwise refused without any effect.
    fn try_action(&self, seat: Seat, action: &Action<S>) -> bool {
        let (mut position, mut events) = (self.game.position().clone(), Vec::new());
        let outcome = position.act(seat, action, &mut events);
        let (seed, offered) = (self.seed, S::is_offered(&self.game.view(Some(seat)), action));
        assert_eq!(offered, outcome.is_ok(), "seed {seed}, seat {seat}: {action:?}, {outcome:?}");
        let Err(error) = outcome else {
            assert_sound(&position, self.game.rules(), self.seats(), seed);
            return true;
        };
        let unchanged = position == *self.game.position() && events.is_empty();
        assert!(unchanged, "seed {seed}: {action:?} was refused, but had an effect");
        self.assert_discreet(Some(seat), &error.to_string());
        false
    }

    /// Takes one step; now and then also from a saved copy, and back again by undo.
    fn advance(&mut self) {
        let (before, copy) = (self.game.clone(), self.random.random_bool(0.05));
        let (mut twin, choice) = (copy.then(|| self.reloaded()), self.random.random());
        let (seat, events) = step::<S>(&mut self.game, choice);
        assert_sound(self.game.position(), self.game.rules(), self.seats(), self.seed);
        for seat in (0..self.seats()).map(Some).chain([None]) {
            self.assert_discreet(seat, &(self.game.view(seat), &events));
        }
        if let Some(twin) = &mut twin {
            assert_eq!(step::<S>(twin, choice).1, events, "seed {}", self.seed);
            assert_eq!(*twin, self.game, "seed {}: a loaded game went its own way", self.seed);
            if twin.can_undo(seat) {
                assert_eq!(twin.undo(seat), Ok(events), "seed {}", self.seed);
                assert_eq!(*twin, before, "seed {}: undo led elsewhere", self.seed);
            }
        }
    }

    fn reloaded(&self) -> Match<S::Position> {
        let loaded = Match::load(&self.game.save().to_json()).expect("a saved game opens");
        assert!(!loaded.history_broken, "seed {}: replay gave another position", self.seed);
        loaded.game
    }

    fn assert_discreet(&self, seat: Option<Seat>, shown: &impl Serialize) {
        if let Some(secret) = S::secret(self.game.position(), seat) {
            let shown = serde_json::to_string(shown).expect("plain data");
            assert!(!shown.contains(&secret), "seed {}: {shown} gives away {secret}", self.seed);
        }
    }
}

/// Takes the step that `choice` picks for the seat that play waits for.
fn step<S: Subject>(
    game: &mut Match<S::Position>,
    choice: u64,
) -> (Seat, Vec<<S::Position as Position>::Event>) {
    let random = &mut random_stream(choice, 0);
    let seat = game.waiting().seat().expect("play waits for a seat");
    let outcome = if let Waiting::Dice { count, .. } = game.waiting() {
        let dice: Vec<_> = (0..count).map(|_| Die::roll(random)).collect();
        game.enter_dice(seat, &dice)
    } else {
        let mut offered = S::offered(&game.view(Some(seat)), random);
        offered.retain(|action| game.real_dice() || !S::Position::needs_real_dice(action));
        game.act(seat, offered.choose(random).expect("the seat has an action").clone())
    };
    (seat, outcome.expect("an offered step is accepted"))
}
