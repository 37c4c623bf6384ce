use spillebord_matador::*;

use crate::table::*;

fn over(winners: &[Seat], why: Ending) -> Decision {
    Decision::Over { winners: winners.iter().copied().collect(), why }
}

#[test]
fn at_the_round_limit_the_richest_wins_and_ties_share() {
    let table = Table::with(
        Rules::new(RuleOptions { max_rounds: Some(2), ..Default::default() }).unwrap(),
        3,
    );
    let mut table = table.holding(0, 29_999).holding(1, 22_000).owning(1, &[40]);
    (0..6).for_each(|_| table.pass_turn());
    assert_eq!(table.decision(), over(&[1, 2], Ending::RoundLimit));
    assert_eq!(table.refusal_to(0, Action::Roll), Error::GameOver);
}

#[test]
fn the_table_can_stop_now_or_after_the_round() {
    let mut table = Table::of(3).holding(2, 31_000);
    table.pass_turn();
    let mut at_once = table.clone();
    at_once.play_as(0, Action::Stop { when: When::Now });
    table.play(Action::Stop { when: When::AfterRound });
    (0..2).for_each(|_| table.pass_turn());
    for table in [at_once, table] {
        assert_eq!(table.decision(), over(&[2], Ending::Stopped));
    }
}

#[test]
fn a_player_who_goes_home_is_bankrupt_to_the_bank_and_the_turn_goes_on() {
    let mut table = Table::of(3).owning(2, &[20]);
    table.play_as(2, Action::Leave);
    table.play(bid(50));
    table.play(Action::Pass);
    assert_eq!((table.status(20).owner, table.to_act()), (Some(1), 0));
    table.play(Action::Leave);
    assert_eq!(table.decision(), over(&[1], Ending::LastStanding));
    let standings = table.view().standings();
    assert!(standings.iter().map(|standing| standing.seat).eq([1, 0, 2]));
}

#[test]
fn an_end_after_the_round_can_be_called_off() {
    let mut table = Table::of(2);
    assert_eq!(table.refusal_to(1, Action::PlayOn), Error::NotNow);
    table.play(Action::Stop { when: When::AfterRound });
    table.play_as(1, Action::PlayOn);
    (0..2).for_each(|_| table.pass_turn());
    assert!(matches!(table.decision(), Decision::Roll { seat: 0, .. }));
}
