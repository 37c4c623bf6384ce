//! Hints, odds and remarks in play.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use spillebord_core::{Level, Seat};
use spillebord_host::{Help, Played, Solvers, YatzyHint};
use spillebord_text::yatzy::coach as words;
use spillebord_text::{Language, t};
use spillebord_yatzy::{Advice, Odds, Position, Rules, Situation, Solution};

use super::{Game, picture};
use crate::dialogue::Flow;
use crate::draw::{self, Grid, Progress, dim};
use crate::play::Session;

/// How many plays a hint ranks.
const PLAYS_SHOWN: usize = 6;

fn wants_solution(game: &Game) -> bool {
    // Even without hints, a person's result is stored with what their mistakes cost.
    game.players().iter().any(|player| matches!(player.bot, None | Some(Level::Perfect)))
}

/// Solves while the players read the first prompt, so that the first hint comes at once.
pub fn prepare(game: &Game, solvers: &Arc<Solvers>) {
    if wants_solution(game) {
        let (rules, solvers) = (*game.rules(), solvers.clone());
        thread::spawn(move || solvers.yatzy_if_ready(rules).is_ok());
    }
}

/// The solution, with a progress bar for as long as it takes.
pub fn await_solution(lang: Language, rules: Rules, solvers: &Solvers) -> Arc<Solution> {
    let mut progress = None;
    loop {
        match solvers.yatzy_if_ready(rules) {
            Ok(solution) => return solution,
            Err(share) => {
                progress
                    .get_or_insert_with(|| Progress::new(t!(lang, "term-yatzy-preparing")))
                    .set(share);
                thread::sleep(Duration::from_millis(20));
            }
        }
    }
}

/// How far a slow solution has come, while play goes on.
pub fn readiness(session: &Session<Position>) -> Option<String> {
    const COLUMNS: usize = 20;
    let (lang, game) = (session.lang, &session.sight());
    if !(session.console.is_live() && Solution::is_slow(*game.rules()) && wants_solution(game)) {
        return None;
    }
    let share = session.solvers.yatzy_if_ready(*game.rules()).err()?;
    let bar = draw::bar(share, COLUMNS);
    let rest = dim("░".repeat(COLUMNS - draw::width(&bar)));
    Some(format!("{bar}{rest} {}  {}", lang.percent(share, 0), t!(lang, "term-yatzy-preparing")))
}

pub fn hint(session: &Session<Position>, seat: Seat) -> Flow<Help<String>> {
    let (lang, coach) = (session.lang, session.coach());
    // A refusal waits for no solver.
    let _ = coach.situation(seat)?;
    await_solution(lang, *session.sight().rules(), coach.solvers);
    let note = (session.sight().players().len() > 1).then(|| dim(words::opponents_note(lang)));
    Ok(coach.hint(seat)?.map(|YatzyHint { situation, advice }| {
        draw::stack([draw_plays(lang, &situation, &advice, PLAYS_SHOWN), note.unwrap_or_default()])
    }))
}

/// The best plays, each with what it leads to and what it costs against the best.
pub fn draw_plays(lang: Language, situation: &Situation, advice: &Advice, plays: usize) -> String {
    let headings = t!(lang, ["yatzy-cli-play", "yatzy-cli-to-come", "yatzy-cli-cost"]);
    let mut grid = Grid::new(headings);
    for rated in advice.options.iter().take(plays) {
        let cost = match rated.cost {
            0.0 => draw::good(t!(lang, "term-best")),
            cost => lang.decimal(cost, 2),
        };
        grid.row([words::play(lang, situation, rated.play), lang.decimal(rated.expected, 2), cost]);
    }
    grid.to_string()
}

pub fn odds(session: &Session<Position>, seat: Seat) -> Flow<Help<String>> {
    let faced = session.coach().situation(seat)?;
    Ok(faced.map(|situation| draw_odds(session.lang, situation.rules(), &situation.odds())))
}

/// The chance of making each box, as bars.
pub fn draw_odds(lang: Language, rules: Rules, odds: &[Odds]) -> String {
    let mut grid = Grid::default().left(&[2]);
    for &Odds { category, probability } in odds {
        let label = picture::label(lang, rules, category);
        grid.row([label, lang.percent(probability, 1), draw::bar(probability, 30)]);
    }
    format!("{}\n\n{grid}", words::odds_note(lang, rules))
}

/// Lets the coach, if it is ready and on for `seat`, remark on the play that has been made.
pub fn remark(session: &mut Session<Position>, seat: Seat) -> Flow {
    if session.coached.contains(&seat)
        && session.sight().hints()
        && let Ok(solution) = session.solvers.yatzy_if_ready(*session.sight().rules())
        && let Some(played) = session.coach().last_play(&[seat])?
    {
        // Silence tells something too.
        let Played { situation, play, .. } = session.receive(played)?;
        if let Some(remark) = words::remark(session.lang, &solution.judge(&situation, play)?) {
            let whom = session.sight().addressee(seat).map(|name| format!("{name}: "));
            let remark =
                t!(session.lang, "term-coach-says", remark = whom.unwrap_or_default() + &remark);
            session.console.say(draw::aside(remark));
        }
    }
    Ok(())
}
