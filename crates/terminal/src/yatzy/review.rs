//! A finished game as luck and mistakes, and another try at the mistakes.

use spillebord_text::yatzy::{box_name, coach as words};
use spillebord_text::{Language, t};
use spillebord_yatzy::{Hold, Mistake, PlayerReview, Position, Recorded, Review, Sheet};

use super::{Game, picture, turn};
use crate::dialogue::{Flow, Menu, Stop};
use crate::draw::{self, Grid, Series, bold, dim};
use crate::play::Session;

/// How many of a player's mistakes are spelt out, and can be tried again.
const MISTAKES_SHOWN: usize = 3;

pub fn draw(lang: Language, game: &Game, review: &Review) -> String {
    let name = |player: &PlayerReview| game.players()[player.seat].name.to_string();
    let outlook = |player: &PlayerReview| Series {
        name: name(player),
        values: player.turns.iter().map(|turn| turn.outlook).collect(),
    };
    let curves: Vec<_> = review.players.iter().map(outlook).collect();
    let mut blocks = vec![
        draw::heading(&t!(lang, "term-yatzy-outlook")),
        draw::lines(lang, &curves, &t!(lang, "term-round"), 1),
    ];
    let has_people = game.players().iter().any(|player| player.bot.is_none());
    for player in &review.players {
        blocks.extend([draw::heading(&name(player)), bold(words::review_sum(lang, player))]);
        if game.players()[player.seat].bot.is_none() || !has_people {
            blocks.push(turns(lang, game.rules().sheet(), player));
            blocks.push(words::review_notes(lang, review, player).join("\n"));
            let costliest = player.costliest.iter().take(MISTAKES_SHOWN);
            blocks.extend(costliest.map(|mistake| words::mistake(lang, mistake)));
        }
    }
    draw::stack(blocks)
}

fn turns(lang: Language, sheet: Sheet, player: &PlayerReview) -> String {
    const LONGEST_BAR: usize = 20;
    /// Small mistakes stay small in a good game.
    const LEAST_SCALE: f64 = 10.0;
    let headings = t!(
        lang,
        ["term-round", "yatzy-label-box", "yatzy-label-points", "term-luck", "term-mistakes"]
    );
    let mut grid = Grid::new(headings).left(&[1, 5]);
    let scale = player.turns.iter().map(|turn| turn.mistakes).fold(LEAST_SCALE, f64::max);
    for turn in &player.turns {
        let sign = if turn.luck >= 0.05 { "+" } else { "" };
        grid.row([
            format!("{:>2}", turn.round),
            box_name(lang, sheet, turn.category),
            turn.score.to_string(),
            format!("{sign}{}", lang.decimal(turn.luck, 1)),
            match turn.recorded {
                Recorded::ScoreOnly => dim("?"),
                _ => lang.decimal(turn.mistakes, 1),
            },
            draw::bar(turn.mistakes / scale, LONGEST_BAR),
        ]);
    }
    grid.to_string()
}

/// Offers the people's costliest mistakes to be played again, until they have had enough.
pub fn try_again(session: &mut Session<Position>, review: &Review) -> Flow {
    let (lang, players) = (session.lang, session.sight().players().to_vec());
    let people = review.players.iter().filter(|player| players[player.seat].bot.is_none());
    let items = people.flat_map(|player| {
        let name = &players[player.seat].name;
        player.costliest.iter().take(MISTAKES_SHOWN).map(move |mistake| {
            let label = t!(lang, "term-yatzy-mistake", name = name, round = mistake.round);
            (mistake, label, words::situation(lang, &mistake.verdict.situation))
        })
    });
    let menu = Menu::with_notes(items);
    let question = menu.question(lang, t!(lang, "term-yatzy-try-again"), None).or_back();
    while !menu.is_empty() {
        session.console.show(menu.list());
        let mistake = session.console.ask(&question, |typed| Ok(menu.read(typed)?))?;
        replay(session, mistake)?;
    }
    Ok(())
}

fn replay(session: &mut Session<Position>, mistake: &Mistake) -> Flow {
    let (lang, situation) = (session.lang, mistake.verdict.situation);
    let solution = session.solvers.yatzy(situation.rules());
    session.console.show(format!(
        "{}\n{}\n{}",
        picture::dice(situation.dice(), Hold::NONE),
        picture::choices(lang, situation.rules(), &situation.choices()),
        dim(t!(lang, "term-yatzy-upper-sum", sum = situation.upper_sum())),
    ));
    let question = turn::play_question(lang, &situation).or_back();
    loop {
        let typed = session.console.answer(&question)?;
        let play = turn::ask_play(session, &situation, &typed);
        match play.and_then(|play| Ok(solution.judge(&situation, play)?)) {
            Ok(verdict) => {
                let style = if verdict.is_mistake() { bold } else { draw::good };
                session.console.say(style(words::verdict(lang, &verdict)));
                return Ok(());
            }
            Err(Stop::Complaint(complaint)) => session.console.complain(&*complaint),
            Err(stop) => return Err(stop),
        }
    }
}
