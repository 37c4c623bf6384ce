//! Saved games that have been edited. Whatever opens must be a game that can be played on.

#![no_main]

use arbitrary::Result;
use spillebord_core::Match;
use spillebord_fuzz::{Choices, damage, games, one_in};
use spillebord_host::Hosted;
use spillebord_text::{Language, Say};

spillebord_fuzz::target!(open);

fn open<P: Hosted>(lang: Language, choices: &mut Choices) -> Result<()> {
    let rules = games::any_rules(choices, P::KIND)?;
    let game = games::any_match::<P>(choices, rules)?;
    let mut file = games::edited(choices, &game, true)?.to_string().into_bytes();
    while one_in(choices, 8) {
        damage::garble(choices, &mut file)?;
    }
    match spillebord_store::decode(&file).and_then(|text| Ok(Match::<P>::load(&text)?)) {
        Ok(loaded) => play(lang, choices, loaded.game)?,
        Err(refusal) => assert!(!refusal.say(lang).is_empty()),
    }
    Ok(())
}

fn play<P: Hosted>(lang: Language, choices: &mut Choices, mut game: Match<P>) -> Result<()> {
    look(&game);
    while !choices.is_empty() {
        let before = game.clone();
        match game.run(games::any_command(choices, &game)?) {
            Ok(_) => look(&game),
            Err(refusal) => assert!(game == before, "changed by: {}", refusal.say(lang)),
        }
        games::play_on(&mut game, choices.int_in_range(0..=3)?);
    }
    games::play_on(&mut game, 50);
    look(&game);
    for event in game.events().iter().rev().take(20) {
        P::narrate(lang, event, game.rules(), game.players());
    }
    assert_eq!(games::reopened(&game.save().to_json()), game);
    Ok(())
}

fn look<P: Hosted>(game: &Match<P>) {
    games::assert_invariants(game);
    serde_json::to_writer(std::io::sink(), &game.view(game.waiting().seat())).unwrap();
    if game.is_over() {
        assert!(
            game.position()
                .scores(game.players())
                .iter()
                .all(|score| game.check_seat(score.seat).is_ok())
        );
    }
}
