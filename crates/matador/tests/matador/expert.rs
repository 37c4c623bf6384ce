//! The expert's strength, judgement and manners.

use spillebord_matador::{Group::*, Strategy::*, *};

use crate::table::*;

fn advice(table: &Table) -> (Action, Why) {
    hint(&table.view()).map(|hint| (hint.action, hint.why)).unwrap()
}

fn run(bots: [Strategy; 4], max_rounds: u32) -> Report {
    let rules =
        Rules::new(RuleOptions { max_rounds: Some(max_rounds), ..Default::default() }).unwrap();
    Simulation { rules, bots: bots.into(), games: 4000, seed: 1 }.run().unwrap()
}

#[test]
fn it_beats_the_reference_bots() {
    assert!(run([Expert, Trader, Trader, Trader], 300).bot_shares[0].share > 0.62);
    assert!(run([Expert, Plain, Plain, Plain], 300).bot_shares[0].share > 0.35);
}

#[test]
fn games_among_experts_end() {
    assert!(run([Expert; 4], 200).unfinished < 40);
}

#[test]
fn a_hint_is_only_for_the_seat_that_has_to_decide() {
    let game = Game::new(Rules::default(), &["Peter", "Lise"]).unwrap();
    assert!(hint(&game.as_match().view(Some(0))).is_some());
    assert_eq!(
        (hint(&game.as_match().view(Some(1))), hint(&game.as_match().view(Some(9)))),
        (None, None)
    );
}

#[test]
fn it_mortgages_to_complete_a_group() {
    let mut table = Table::of(3).holding(0, 2500).owning(0, &[17, 19, 6]);
    table.land_on(20);
    assert_eq!(advice(&table), (mortgage(6), Why::FundsDeed { field: field(20) }));
    table.play(mortgage(6));
    assert_eq!(advice(&table), (Action::Buy, Why::CompletesGroup));
}

#[test]
fn it_bids_above_the_printed_price_to_block_a_group() {
    let mut table = Table::of(3).owning(2, &[17, 19]);
    table.land_on(20);
    table.play(Action::DontBuy);
    let hint = hint(&table.view()).unwrap();
    assert!(hint.why == Why::Blocks { rival: 2 } && hint.limit > Some(6000), "{hint:?}");
}

#[test]
fn it_gets_a_deed_cheaply_when_nobody_can_bid() {
    let mut table = Table::of(2).holding(1, 320);
    table.land_on(20);
    assert_eq!(advice(&table), (Action::DontBuy, Why::CheaperAtAuction));
    table.let_play(Expert, |table| !table.is_before_roll());
    assert!(table.status(20).owner == Some(0) && table.cash()[0] >= 29_600);
}

#[test]
fn it_builds_with_its_cash_but_not_with_hotels_ahead() {
    let table = Table::of(2).holding(0, 20_500).built(0, Purple, &[0; 2]).at(0, 13);
    assert_eq!(advice(&table).1, Why::BestReturn);
    assert_eq!(advice(&table.built(1, Grey, &[5; 3])), (Action::Roll, Why::KeepsCash));
}

#[test]
fn it_keeps_scarce_houses_from_a_rival_unless_it_can_use_them_itself() {
    let table = Table::of(2).holding(0, 90_000).built(0, Grey, &[4; 3]).built(0, Blue, &[4; 2]);
    let table = table.built(1, Orange, &[4; 3]).built(1, Red, &[0; 3]);
    assert_eq!(advice(&table), (Action::Roll, Why::KeepsHouses));
    assert_eq!(advice(&table.built(0, Green, &[0; 3])).1, Why::BestReturn);
}

#[test]
fn it_stays_in_jail_only_when_the_rents_ahead_outweigh_its_own() {
    let jailed = Table::of(2).jailed(0).owning(1, &[2, 4, 6, 7, 9, 10, 12, 13, 14, 15, 16]);
    assert_eq!(advice(&Table::of(2).jailed(0)), (Action::PayFine, Why::BetterOut));
    assert_eq!(advice(&jailed.clone().built(0, Grey, &[5; 3])), (Action::PayFine, Why::BetterOut));
    let besieged = jailed.built(1, Grey, &[5; 3]).built(1, Red, &[5; 3]).built(1, White, &[5; 3]);
    assert_eq!(advice(&besieged), (Action::Roll, Why::SaferInJail));
}

#[test]
fn it_mortgages_loose_deeds_before_it_sells_houses() {
    let mut table = Table::of(2).holding(0, 0).built(0, Grey, &[3; 3]).owning(0, &[6, 13]);
    table.draw(8, Card::CarRepair);
    table.let_play(Expert, Table::has_debt);
    assert_eq!(table.buildings(Grey), [3; 3]);
}

#[test]
fn its_opinion_is_what_it_would_do_and_names_a_price_that_would_do() {
    let table = Table::of(3).owning(0, &[17, 19]).owning(1, &[20]).holding(0, 90_000);
    let sale = |price| Trade { from: 0, to: 1, give: bundle(price, &[]), take: bundle(0, &[20]) };
    let judge = |price| {
        let mut table = table.clone();
        table.play(offer(1, sale(price).give, sale(price).take));
        (opinion(&table.view(), &sale(price)).unwrap(), table.choice_of(Expert))
    };
    let (cheap, answer) = judge(4000);
    assert!(cheap.verdict != Verdict::Good && matches!(answer, Action::Counter { .. }));
    assert_eq!((cheap.completes, cheap.partner_completes), (vec![], vec![Grey]));
    let (fair, answer) = judge(4000 + cheap.ask_more.unwrap());
    assert_eq!((fair.verdict, answer), (Verdict::Good, Action::Accept));
    assert_eq!(opinion(&table.view(), &sale(90_001)), Err(Error::LacksCash(0)));
}

/// The events of games between experts.
fn games() -> impl Iterator<Item = Vec<Event>> {
    (0..300).map(|seed| {
        let bots = vec![Expert; 2 + seed as usize % 5];
        Simulation { rules: Rules::default(), bots, games: 1, seed }.first_game().unwrap()
    })
}

#[test]
fn it_bids_in_sensible_jumps() {
    let count = |kind: fn(&Event) -> bool| games().flatten().filter(kind).count();
    let auctions = count(|event| matches!(event, Event::AuctionWon { .. }));
    let bids = count(|event| matches!(event, Event::Bid { .. }));
    assert!(auctions > 300 && bids < 8 * auctions, "{bids} bids in {auctions} auctions");
    assert_eq!(count(|event| matches!(event, Event::Bid { amount, .. } if amount % 50 != 0)), 0);
}

#[test]
fn it_does_not_pester_a_player_who_always_declines() {
    let rules = Rules::new(RuleOptions { max_rounds: Some(60), ..Default::default() }).unwrap();
    for seed in 0..50 {
        let game = Simulation { rules, bots: vec![Expert, Plain, Plain], games: 1, seed };
        let events = game.first_game().unwrap();
        let asks = |event: &&Event| matches!(event, Event::Offered { trade } if trade.to == 1);
        assert!(events.iter().filter(asks).count() <= 15, "seed {seed}");
    }
}

#[test]
fn it_makes_a_player_one_offer_a_turn_and_never_trades_in_circles() {
    let same_turn = |_: &Event, next: &Event| !matches!(next, Event::TurnBegan { .. });
    for game in games() {
        for turn in game.chunk_by(same_turn) {
            let (mut asked, mut parted_with) = (Vec::new(), [Fields::EMPTY; Rules::MAX_SEATS]);
            for event in turn {
                match *event {
                    Event::Offered { trade } | Event::Countered { trade } => {
                        assert!(!asked.contains(&(trade.from, trade.to)), "{turn:?}");
                        asked.push((trade.from, trade.to));
                    }
                    Event::Traded { trade } => {
                        for side in [trade, trade.reversed()] {
                            assert!(!parted_with[side.from].meets(side.take.deeds), "{turn:?}");
                            parted_with[side.from] |= side.give.deeds;
                        }
                    }
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn it_never_takes_and_repays_a_loan_between_two_rolls() {
    for game in games() {
        for spell in game.split(|event| matches!(event, Event::Rolled { .. })) {
            let mut borrowed = Fields::EMPTY;
            for event in spell {
                match *event {
                    Event::Mortgaged { field, .. } => borrowed = borrowed.with(field),
                    Event::Redeemed { field, .. } => {
                        assert!(!borrowed.contains(field), "{spell:?}")
                    }
                    Event::TurnBegan { .. } | Event::Traded { .. } => borrowed = Fields::EMPTY,
                    _ => {}
                }
            }
        }
    }
}
