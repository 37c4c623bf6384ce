use rayon::ThreadPoolBuilder;
use spillebord_matador::{Strategy::*, *};

fn simulation(bots: &[Strategy], games: u64) -> Simulation {
    Simulation { rules: Rules::default(), bots: bots.to_vec(), games, seed: 1 }
}

#[test]
fn a_seed_gives_the_same_report_on_any_number_of_threads() {
    let simulation = simulation(&[Expert, Trader, Plain], 700);
    let on = |threads| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| simulation.run().unwrap())
    };
    assert!(on(1) == on(2) && on(1) == on(7));
    assert_ne!(on(1), Simulation { seed: 2, ..simulation.clone() }.run().unwrap());
}

#[test]
fn the_reference_bots_land_near_the_known_figures() {
    for (bot, ended, wins) in
        [(Plain, 0.30, [0.284, 0.260, 0.237, 0.220]), (Trader, 0.81, [0.280, 0.258, 0.238, 0.223])]
    {
        let report = simulation(&[bot; 4], 8000).run().unwrap();
        assert!((1.0 - report.unfinished as f64 / 8000.0 - ended).abs() < 0.02, "{report:?}");
        for (seat, known) in report.seat_shares.iter().zip(wins) {
            assert!((seat.share - known).abs() < 0.015, "{bot}: {seat:?} for {known}");
        }
    }
}

#[test]
fn the_report_adds_up() {
    let report = simulation(&[Plain, Expert, Trader], 500).run().unwrap();
    let finished: u64 = report.lengths.iter().map(|bar| bar.games).sum();
    assert_eq!(finished + report.unfinished, 500);
    assert!((report.wins.iter().sum::<f64>() - 500.0).abs() < 1e-9);
    assert!(report.wins[1] > report.wins[0].max(report.wins[2]));
    for Share { share, low, high } in report.bot_shares.into_iter().chain(report.seat_shares) {
        assert!(low < share && share < high && high - low < 0.09);
    }
}

#[test]
fn a_game_at_the_round_limit_is_unfinished_and_has_a_turn_for_each_player_each_round() {
    let rules = Rules::new(RuleOptions { max_rounds: Some(3), ..Default::default() }).unwrap();
    let report = Simulation { rules, ..simulation(&[Plain; 5], 10) }.run().unwrap();
    assert_eq!((report.unfinished, report.player_turns, report.median_rounds), (10, 150, None));
}

#[test]
fn the_first_game_is_the_one_that_the_report_counts() {
    let simulation = simulation(&[Expert; 3], 1);
    let (events, report) = (simulation.first_game().unwrap(), simulation.run().unwrap());
    let Some(Event::Ended { winners, .. }) = events.last() else { panic!("the game ends") };
    assert_eq!(report.wins[winners.only().unwrap()], 1.0);
    let turns = events.iter().filter(|event| matches!(event, Event::TurnBegan { .. }));
    assert_eq!(report.player_turns, turns.count() as u64 + 1);
}

#[test]
fn a_table_needs_two_to_six_bots() {
    for seats in [0, 1, 7] {
        assert_eq!(simulation(&vec![Plain; seats], 1).run(), Err(Error::BadPlayerCount));
    }
}
