//! One car's way round the board, as a Markov chain with a step for each roll.

use spillebord_core::Die;

use super::JailPolicy;
use crate::{Card, Effect, Field, Kind, Rules};

/// How likely a roll is to end on each field, and how many times the deed's rent it brings in:
/// twice after some cards, and once for each pip at a brewery.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landings {
    pub probability: [f64; Field::COUNT],
    pub rents: [f64; Field::COUNT],
}

/// The long run of the chain.
pub(crate) struct Equilibrium {
    pub landings: Landings,
    pub rolls_per_turn: f64,
}

/// A car before a roll.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Free { field: Field, doubles: u8 },
    Jailed { misses: u8 },
}

/// One way in which a roll can go.
struct Outcome {
    probability: f64,
    state: State,
    rents: u8,
}

const FREE_STATES: usize = Field::COUNT * Rules::DOUBLES_TO_JAIL as usize;
const STATES: usize = FREE_STATES + Rules::JAIL_TRIES as usize;
const ARRESTED: State = State::Jailed { misses: 0 };

impl State {
    fn all() -> impl Iterator<Item = Self> {
        let free = (0..Rules::DOUBLES_TO_JAIL)
            .flat_map(|doubles| Field::ALL.iter().map(move |field| Self::Free { field, doubles }));
        free.chain((0..Rules::JAIL_TRIES).map(|misses| Self::Jailed { misses }))
    }

    fn index(self) -> usize {
        match self {
            Self::Free { field, doubles } => usize::from(doubles) * Field::COUNT + field.index(),
            Self::Jailed { misses } => FREE_STATES + usize::from(misses),
        }
    }

    fn field_and_doubles(self) -> (Field, u8) {
        match self {
            Self::Free { field, doubles } => (field, doubles),
            Self::Jailed { .. } => (Field::JAIL, 0),
        }
    }

    fn outcomes(self, policy: JailPolicy) -> Vec<Outcome> {
        let (from, doubles) = self.field_and_doubles();
        let mut outcomes = Vec::new();
        for (first, second) in Die::ALL.into_iter().flat_map(|a| Die::ALL.map(|b| (a, b))) {
            let (probability, pips) = (1.0 / 36.0, first.pips() + second.pips());
            let doubles = if first == second { doubles + 1 } else { 0 };
            let stuck = match self {
                Self::Jailed { misses } if policy == JailPolicy::Stay && doubles == 0 => {
                    (misses + 1 < Rules::JAIL_TRIES).then_some(Self::Jailed { misses: misses + 1 })
                }
                _ => (doubles == Rules::DOUBLES_TO_JAIL).then_some(ARRESTED),
            };
            match stuck {
                Some(state) => outcomes.push(Outcome { probability, state, rents: 0 }),
                None => Roll { pips, doubles }.land(
                    from.step(pips as i8),
                    probability,
                    1,
                    &mut outcomes,
                ),
            }
        }
        outcomes
    }
}

#[derive(Clone, Copy)]
struct Roll {
    pips: u8,
    doubles: u8,
}

impl Roll {
    fn land(self, field: Field, probability: f64, rents: u8, outcomes: &mut Vec<Outcome>) {
        let state = State::Free { field, doubles: self.doubles };
        match field.kind() {
            Kind::GoToJail => outcomes.push(Outcome { probability, state: ARRESTED, rents: 0 }),
            Kind::Chance => self.draw(field, probability, outcomes),
            Kind::Brewery => outcomes.push(Outcome { probability, state, rents: self.pips }),
            _ => outcomes.push(Outcome { probability, state, rents }),
        }
    }

    fn draw(self, field: Field, reached: f64, outcomes: &mut Vec<Outcome>) {
        let mut stays = reached;
        for card in Card::ALL {
            let Some(to) = card.effect().destination(field) else { continue };
            let probability = reached * card.copies() as f64 / Card::IN_DECK as f64;
            stays -= probability;
            match card.effect() {
                Effect::GoToJail => {
                    outcomes.push(Outcome { probability, state: ARRESTED, rents: 0 })
                }
                // The two cards that lead from one chance field to another could alternate for
                // ever; what is cut off here is below the precision of the result.
                _ if probability < 1e-18 => {}
                effect => self.land(to, probability, effect.rent_times(), outcomes),
            }
        }
        let state = State::Free { field, doubles: self.doubles };
        outcomes.push(Outcome { probability: stays, state, rents: 0 });
    }
}

impl Landings {
    const NONE: Self = Self { probability: [0.0; _], rents: [0.0; _] };

    /// Where the next roll takes a free car.
    pub fn from(field: Field) -> Self {
        let mut landings = Self::NONE;
        landings.add(&State::Free { field, doubles: 0 }.outcomes(JailPolicy::Leave), 1.0);
        landings
    }

    fn add(&mut self, outcomes: &[Outcome], weight: f64) {
        for outcome in outcomes {
            let index = outcome.state.field_and_doubles().0.index();
            self.probability[index] += weight * outcome.probability;
            self.rents[index] += weight * outcome.probability * f64::from(outcome.rents);
        }
    }
}

impl Equilibrium {
    pub fn under(policy: JailPolicy) -> Self {
        let outcomes: Vec<_> = State::all().map(|state| state.outcomes(policy)).collect();
        let mut transitions = vec![[0.0; STATES]; STATES];
        for (row, outcomes) in transitions.iter_mut().zip(&outcomes) {
            outcomes.iter().for_each(|next| row[next.state.index()] += next.probability);
        }
        let (mut landings, mut turns_per_roll) = (Landings::NONE, 0.0);
        for ((state, outcomes), share) in State::all().zip(&outcomes).zip(stationary(transitions)) {
            landings.add(outcomes, share);
            turns_per_roll += if state.field_and_doubles().1 == 0 { share } else { 0.0 };
        }
        Self { landings, rolls_per_turn: 1.0 / turns_per_roll }
    }
}

/// The stationary distribution, by the elimination of Grassmann, Taksar and Heyman. It never
/// subtracts, so it is exact to rounding. Every state has to lead to the first.
fn stationary(mut transitions: Vec<[f64; STATES]>) -> [f64; STATES] {
    for last in (1..STATES).rev() {
        let removed = transitions[last];
        let leaving: f64 = removed[..last].iter().sum();
        for row in &mut transitions[..last] {
            row[last] /= leaving;
            let through = row[last];
            row[..last]
                .iter_mut()
                .zip(removed)
                .for_each(|(cell, onward)| *cell += through * onward);
        }
    }
    let mut shares = [1.0; STATES];
    for state in 1..STATES {
        shares[state] = (0..state).map(|from| shares[from] * transitions[from][state]).sum();
    }
    let total: f64 = shares.iter().sum();
    shares.map(|share| share / total)
}
