use rand::{RngExt, seq::IndexedRandom};
use spillebord_core::conformance::{Subject, check, soak};
use spillebord_yatzy::{
    Action, Category, Correction, Dice, Die, Hold, MAX_PLAYERS, Order, Position, Random,
    RuleOptions, Rules, Sheet, View,
};

struct Yatzy;

pub fn any_rules(random: &mut Random) -> Rules {
    let sheet = *Sheet::ALL.choose(random).unwrap();
    let options = RuleOptions {
        sheet,
        order: *Order::ALL.choose(random).unwrap(),
        bonus_at: Some(random.random_range(1..=sheet.max_upper_sum())),
        bonus: Some(random.random_range(0..=Rules::MAX_BONUS)),
        yatzy_adds_pips: random.random(),
        four_alike_is_two_pairs: random.random(),
        yatzy_is_house: random.random(),
    };
    Rules::new(options).unwrap()
}

pub fn any_dice(rules: Rules, random: &mut Random) -> Dice {
    Dice::new(&(0..rules.dice()).map(|_| Die::roll(random)).collect::<Vec<_>>()).unwrap()
}

/// A correction that the view allows, if the pad that chance picks has an entry.
pub fn any_correction(view: &View<'_>, random: &mut Random) -> Option<Correction> {
    let (rules, seat) = (view.rules(), random.random_range(0..view.pads().len()));
    let pad = &view.pads()[seat];
    let category = *Vec::from(pad.used()).choose(random)?;
    let to = Vec::from(rules.movable_to(category)).choose(random).copied();
    let to = to.filter(|_| random.random());
    let mut any_score = |category| *rules.possible_scores(category).choose(random).unwrap();
    let score = any_score(to.unwrap_or(category));
    let exchanged = to.and_then(|to| pad.get(to)).map(|_| any_score(category));
    let changes = to.is_some() || pad.get(category) != Some(score);
    changes.then_some(Correction { pad: seat, category, to, score, exchanged })
}

fn is_correctable(view: &View<'_>, correction: Correction) -> bool {
    let Correction { pad, category, to, score, exchanged } = correction;
    let (rules, Some(pad)) = (view.rules(), view.pads().get(pad)) else { return false };
    let fits = |category, score| rules.possible_scores(category).contains(&score);
    pad.get(category).is_some_and(|written| match to.filter(|&to| to != category) {
        None => fits(category, score) && score != written && exchanged.is_none(),
        Some(to) => {
            rules.movable_to(category).contains(to)
                && fits(to, score)
                && pad.get(to).is_some() == exchanged.is_some()
                && exchanged.is_none_or(|score| fits(category, score))
        }
    })
}

impl Subject for Yatzy {
    type Position = Position;
    const MAX_STEPS: usize = 5000;

    fn any_table(random: &mut Random) -> (Rules, usize) {
        (any_rules(random), random.random_range(1..=MAX_PLAYERS))
    }

    fn offered(view: &View<'_>, random: &mut Random) -> Vec<Action> {
        let correction = any_correction(view, random).map(Action::Correct);
        if !view.is_my_turn() {
            return correction.into_iter().collect();
        }
        let (rules, dice) = (view.rules(), view.dice());
        let category = *Vec::from(view.fillable()).choose(random).unwrap();
        let score = *rules.possible_scores(category).choose(random).unwrap();
        let mut offered = vec![
            Action::Write { category, score },
            Action::FinalDice { dice: any_dice(rules, random) },
        ];
        offered.extend(correction);
        offered.extend(view.can_roll().then_some(Action::ROLL));
        if view.can_hold() {
            let holds = (0..4).map(|_| dice.hold_where(|_| random.random()));
            offered
                .extend(holds.filter(|h| h.len() < dice.len()).map(|hold| Action::Roll { hold }));
        }
        let choices = view.choices();
        offered.extend(choices.sample(random, 3).map(|c| Action::Score { category: c.category }));
        offered
    }

    fn any_action(view: &View<'_>, random: &mut Random) -> Action {
        let category = *Category::ALL.choose(random).unwrap();
        let share = random.random();
        let places: Vec<_> = (0..Dice::MAX).filter(|_| random.random_bool(share)).collect();
        let dice: Vec<_> =
            (0..random.random_range(4..=Dice::MAX)).map(|_| Die::roll(random)).collect();
        let actions = [
            Action::Roll { hold: Hold::new(&places).unwrap() },
            Action::Score { category },
            Action::FinalDice { dice: Dice::new(&dice).unwrap() },
            Action::Write { category, score: random.random_range(0..=31) },
            Action::Correct(Correction {
                pad: random.random_range(0..=view.pads().len()),
                category,
                to: Category::ALL.choose(random).copied().filter(|_| random.random()),
                score: random.random_range(0..=6),
                exchanged: random.random::<bool>().then(|| random.random_range(0..=6)),
            }),
        ];
        *actions.choose(random).unwrap()
    }

    fn is_offered(view: &View<'_>, action: &Action) -> bool {
        let (rules, shown) = (view.rules(), view.dice().len());
        match *action {
            Action::Roll { hold } if hold.is_empty() => view.can_roll(),
            Action::Roll { hold } => {
                view.can_hold() && hold.len() < shown && hold.places().all(|place| place < shown)
            }
            Action::Score { category } => {
                view.can_score() && view.choices().iter().any(|choice| choice.category == category)
            }
            Action::Correct(correction) => view.is_seated() && is_correctable(view, correction),
            Action::FinalDice { dice } => view.is_my_turn() && dice.len() == rules.dice(),
            Action::Write { category, score } => {
                view.is_my_turn()
                    && view.fillable().contains(category)
                    && rules.possible_scores(category).contains(&score)
            }
        }
    }
}

#[test]
fn keeps_every_promise_of_the_core() {
    check::<Yatzy>(0..30);
}

/// `SOAK_GAMES=1000000` makes it a long trial.
#[test]
fn random_games_end_with_the_invariants_whole() {
    let games = std::env::var("SOAK_GAMES").map_or(300, |games| games.parse().unwrap());
    assert_eq!(soak::<Yatzy>(0..games) as u64, games);
}
