use spillebord_core::random_stream;
use spillebord_yatzy::Category::{self, *};
use spillebord_yatzy::{
    Categories, Correction, Dice, Die, Easy, Error, Game, Medium, Perfect, Play, PlayerReview,
    Random, Recorded, Rules, Sheet, Situation, Solution, last_play,
};

use crate::conformance::any_correction;
use crate::{assert_near, dice, finish, nordic, rules, seeded, with_real_dice};

fn situation(
    typed: &str,
    rolls_left: u8,
    used: &[Category],
    upper: u16,
) -> Result<Situation, Error> {
    Situation::new(Rules::default(), dice(typed), rolls_left, used.iter().copied().collect(), upper)
}

#[test]
fn ranks_the_published_opening() {
    let options = nordic().advise(&situation("63153", 2, &[], 0).unwrap()).unwrap().options;
    assert_eq!([options[0].play, options[1].play], ["33", "56"].map(|d| Play::Keep(dice(d))));
    assert_near(options[0].expected, 245.754774, 1e-4);
    assert_near(options[1].cost, 245.754774 - 245.673137, 1e-4);
    assert!(options.is_sorted_by(|a, b| a.expected >= b.expected));
    // 2 · 3 · 2 · 2 holds, less the one of every die.
    assert_eq!(options.len(), 23 + 15);
}

#[test]
fn the_bonus_is_to_come_until_it_is_earned() {
    let used = Vec::from(Rules::default().categories().except(Categories::NONE.with(Ones)));
    let best =
        |upper| nordic().advise(&situation("11126", 0, &used, upper).unwrap()).unwrap().best();
    assert_eq!([59, 60, 62, 63].map(|upper| best(upper).expected), [3.0, 53.0, 53.0, 3.0]);
}

#[test]
fn a_position_that_cannot_occur_is_refused() {
    assert_eq!(situation("1335", 2, &[], 0), Err(Error::WrongDiceCount { wanted: 5, given: 4 }));
    assert_eq!(situation("13356", 3, &[], 0), Err(Error::RollsLeftOutOfRange));
    assert_eq!(situation("13356", 2, &[Tower], 0), Err(Error::NotOnSheet(Tower)));
    for upper in [1, 7, 42, 129, u16::MAX] {
        assert_eq!(
            situation("13356", 2, &[Twos, Sixes], upper),
            Err(Error::ImpossibleUpperSum(upper))
        );
    }
    let all = Vec::from(Rules::default().categories());
    assert_eq!(situation("13356", 2, &all, 63), Err(Error::GameOver));
    let forced = |used| Situation::new(rules(r#""order": "forced""#), dice("13356"), 2, used, 0);
    let order = Error::OutOfOrder { sheet: Sheet::Nordic, next: Ones };
    assert_eq!(forced(Categories::NONE.with(Twos)), Err(order));
    assert_eq!(nordic().advise(&forced(Categories::NONE).unwrap()), Err(Error::OtherRules));
}

#[test]
fn odds_match_the_arithmetic() {
    let odds = |typed, rolls_left, category| {
        let odds = situation(typed, rolls_left, &[], 0).unwrap().odds();
        odds.into_iter().find(|odds| odds.category == category).unwrap().probability
    };
    assert_near(odds("66661", 2, Yatzy), 11.0 / 36.0, 1e-12);
    assert_near(odds("23455", 1, LargeStraight), 1.0 / 6.0, 1e-12);
    assert_near(odds("22551", 1, FullHouse), 1.0 / 3.0, 1e-12);
    assert_near(odds("44123", 2, Fours), 1.0 - (5.0_f64 / 6.0).powi(6), 1e-12);
    assert_eq!([Chance, OnePair, Yatzy].map(|c| odds("44123", 0, c)), [1.0, 1.0, 0.0]);
}

#[test]
fn judges_the_decision_just_made() {
    let mut game = with_real_dice(Rules::default(), 2);
    let last = |game: &Game| nordic().judge_last(game.as_match(), 0);
    game.roll().unwrap();
    game.enter_dice(dice("66666")).unwrap();
    assert_eq!(last(&game), None);
    game.score(Chance).unwrap();
    game.write(Ones, 1).unwrap();
    let verdict = last(&game).unwrap();
    assert_eq!((verdict.chosen.play, verdict.best.play), (Play::Fill(Chance), Play::Fill(Yatzy)));
    assert!(verdict.is_mistake() && verdict.cost() > 20.0);

    let again = |play| nordic().judge(&verdict.situation, play).map(|verdict| verdict.cost());
    assert_eq!(again(Play::Fill(Yatzy)), Ok(0.0));
    assert_eq!(again(Play::Keep(dice("66666"))), Err(Error::NothingToRoll));
    assert_eq!(again(Play::Keep(dice("1"))), Err(Error::FaceNotShown(dice("1")[0])));
}

#[track_caller]
fn assert_adds_up(player: &PlayerReview) {
    assert_eq!(player.expected + player.luck - player.mistakes, f64::from(player.score));
    assert_eq!(player.turns.last().unwrap().outlook, f64::from(player.score));
    assert!(player.costliest.is_sorted_by(|a, b| a.verdict.cost() >= b.verdict.cost()));
}

#[test]
fn a_review_adds_up_exactly_and_luck_averages_out() {
    const GAMES: u64 = 200;
    let (mut luck, mut mistakes) = (0.0, 0.0);
    for seed in 0..GAMES {
        let game = finish(seeded(Rules::default(), 2, seed), &Easy);
        let review = nordic().review(game.as_match()).unwrap();
        for (player, pad) in review.players.iter().zip(game.view().pads()) {
            assert_adds_up(player);
            assert_eq!((player.score, player.turns.len()), (pad.total(), 15));
            luck += player.luck / (2 * GAMES) as f64;
            mistakes += player.mistakes / (2 * GAMES) as f64;
        }
    }
    assert_near(luck, 0.0, 6.0);
    assert!(mistakes > 50.0, "{mistakes}");
}

#[test]
fn perfect_play_makes_no_mistake_under_any_order() {
    for keys in [r#""sheet": "maxi", "order": "forced""#, r#""order": "upper-first""#] {
        let solution = Solution::solve(rules(keys));
        let game = finish(seeded(solution.rules(), 1, 7), &Perfect(&solution));
        let player = solution.review(game.as_match()).unwrap().players.remove(0);
        assert_adds_up(&player);
        assert!(player.mistakes == 0.0 && player.costliest.is_empty() && player.decisions >= 15);
    }
}

#[test]
fn a_review_says_what_was_not_recorded() {
    let mut game = with_real_dice(Rules::default(), 1);
    assert_eq!(nordic().review(game.as_match()), Err(Error::GameNotOver));
    game.roll().unwrap();
    game.enter_dice(dice("23456")).unwrap();
    game.score(LargeStraight).unwrap();
    game.final_dice(dice("66666")).unwrap();
    game.score(Chance).unwrap();
    for category in game.view().fillable().iter() {
        game.write(category, 0).unwrap();
    }
    let player = nordic().review(game.as_match()).unwrap().players.remove(0);
    assert_adds_up(&player);
    let recorded = [Recorded::EveryRoll, Recorded::FinalDice, Recorded::ScoreOnly];
    assert!(player.turns[..3].iter().map(|turn| turn.recorded).eq(recorded));
    assert_eq!((player.decisions, player.unrecorded_turns), (2, 14));
    assert!(player.costliest.iter().map(|mistake| mistake.round).eq([2]));
}

#[test]
fn a_review_begins_where_the_history_does() {
    let mut game = seeded(Rules::default(), 1, 3);
    for _ in 0..22 {
        game.play(&Medium).unwrap();
    }
    let mut saved: serde_json::Value = serde_json::from_str(&game.save()).unwrap();
    saved["history"] = serde_json::json!([]);
    let game = finish(Game::load(&saved.to_string()).unwrap(), &Medium);
    let review = nordic().review(game.as_match()).unwrap();
    assert!(!review.from_start && review.players[0].turns[0].round > 5);
    assert_adds_up(&review.players[0]);
}

/// Five sixes, written in `category`.
fn after_five_sixes(category: Category) -> Game {
    let mut game = with_real_dice(Rules::default(), 1);
    game.roll().unwrap();
    game.enter_dice(dice("66666")).unwrap();
    game.score(category).unwrap();
    game
}

fn finish_with_real_dice(game: &mut Game, random: &mut Random, mut between: impl FnMut(&mut Game)) {
    while !game.is_over() {
        match game.view().dice_wanted() {
            Some(count) => {
                let fallen: Vec<_> = (0..count).map(|_| Die::roll(random)).collect();
                game.enter_dice(Dice::new(&fallen).unwrap()).unwrap()
            }
            None => game.play(&Perfect(nordic())).unwrap(),
        };
        between(game);
    }
}

fn reviewed(mut game: Game) -> PlayerReview {
    finish_with_real_dice(&mut game, &mut random_stream(1, 0), |_| {});
    let player = nordic().review(game.as_match()).unwrap().players.remove(0);
    assert_adds_up(&player);
    player
}

#[test]
fn a_slip_of_the_pen_is_no_mistake() {
    let to_yatzy = Correction { to: Some(Yatzy), ..Correction::new(0, Ones, 50) };
    let mut slipped = after_five_sixes(Ones);
    assert!(reviewed(slipped.clone()).mistakes > 30.0);
    slipped.correct(0, to_yatzy).unwrap();
    assert_eq!(last_play(slipped.as_match(), 0), None);
    assert_eq!(reviewed(slipped), reviewed(after_five_sixes(Yatzy)));

    // Turns that were played well by the wrong pad stay well played.
    let mut late = after_five_sixes(Ones);
    finish_with_real_dice(&mut late, &mut random_stream(1, 0), |_| {});
    late.correct(0, Correction { exchanged: Some(0), ..to_yatzy }).unwrap();
    let player = reviewed(late);
    assert_eq!((player.mistakes, player.turns[0].category), (0.0, Yatzy));
}

#[test]
fn dice_that_do_not_explain_a_corrected_score_are_not_judged() {
    let mut game = after_five_sixes(Ones);
    game.correct(0, Correction::new(0, Ones, 4)).unwrap();
    let player = reviewed(game.clone());
    assert_eq!((player.turns[0].score, player.turns[0].recorded), (4, Recorded::ScoreOnly));
    assert_eq!((player.mistakes, player.unrecorded_turns), (0.0, 1));
    game.correct(0, Correction::new(0, Ones, 0)).unwrap();
    assert_eq!(reviewed(game), reviewed(after_five_sixes(Ones)));
}

#[test]
fn a_review_adds_up_and_shows_the_pad_after_any_corrections() {
    for seed in 0..30 {
        let (mut game, pen) = (with_real_dice(Rules::default(), 2), &mut random_stream(seed, 1));
        let forget_at = 20 * seed as usize;
        finish_with_real_dice(&mut game, &mut random_stream(seed, 0), |game| {
            if let Some(correction) = any_correction(&game.view(), pen) {
                game.correct(1, correction).unwrap();
            }
            if game.as_match().history().len() == forget_at {
                let mut saved: serde_json::Value = serde_json::from_str(&game.save()).unwrap();
                saved["history"] = serde_json::json!([]);
                *game = Game::load(&saved.to_string()).unwrap();
            }
        });
        let review = nordic().review(game.as_match()).unwrap();
        for (player, pad) in review.players.iter().zip(game.view().pads()) {
            assert_eq!(player.expected + player.luck - player.mistakes, f64::from(pad.total()));
            assert!(player.turns.iter().all(|turn| pad.get(turn.category) == Some(turn.score)));
        }
    }
}
