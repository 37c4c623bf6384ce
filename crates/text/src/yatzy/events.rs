use spillebord_core::{Player, Seat, Standing};
use spillebord_yatzy::{Amendment, Category, Event, ROLLS, Sheet};

use super::box_name;
use crate::{Language, id, t};

pub fn narrate(lang: Language, event: &Event, sheet: Sheet, players: &[Player]) -> Option<String> {
    let name = |seat: Seat| players.get(seat).map(|player| &player.name);
    Some(match *event {
        Event::Held { seat, kept, .. } if kept.is_empty() => {
            t!(lang, "yatzy-event-held-nothing", name = name(seat)?)
        }
        Event::Held { seat, kept, .. } => {
            t!(lang, "yatzy-event-held", name = name(seat)?, dice = kept.sorted().to_string())
        }
        Event::Rolled { seat, dice, rolls_left, .. } => {
            let is_first = rolls_left == ROLLS - 1;
            let id =
                if is_first { id!("yatzy-event-rolled") } else { id!("yatzy-event-rolled-again") };
            t!(lang, id, name = name(seat)?, dice = dice.to_string())
        }
        Event::FinalDice { seat, dice } => {
            t!(lang, "yatzy-event-final-dice", name = name(seat)?, dice = dice.to_string())
        }
        Event::Scored { seat, category, score } => {
            let id = match (category, score) {
                (_, 0) => id!("yatzy-event-crossed-out"),
                (Category::Yatzy, _) => id!("yatzy-event-yatzy"),
                _ => id!("yatzy-event-scored"),
            };
            t!(lang, id, name = name(seat)?, score = score, box = box_name(lang, sheet, category))
        }
        Event::BonusEarned { seat, bonus } => {
            t!(lang, "yatzy-event-bonus", name = name(seat)?, bonus = bonus)
        }
        Event::Corrected { seat, by, ref amendments } => {
            let changes: Vec<_> = amendments.iter().map(|&one| change(lang, sheet, one)).collect();
            let id = if by == seat {
                id!("yatzy-event-corrected")
            } else {
                id!("yatzy-event-corrected-for")
            };
            t!(lang, id, name = name(by)?, owner = name(seat)?, changes = lang.list(&changes))
        }
        Event::BonusLost { seat, bonus } => {
            t!(lang, "yatzy-event-bonus-lost", name = name(seat)?, bonus = bonus)
        }
        Event::GameOver { ref standings } => result(lang, standings, players)?,
    })
}

fn change(lang: Language, sheet: Sheet, Amendment { was, now }: Amendment) -> String {
    let id = if was.category == now.category { id!("yatzy-changed") } else { id!("yatzy-moved") };
    let [from, to] = [was, now].map(|entry| box_name(lang, sheet, entry.category));
    t!(lang, id, box = from, was = was.score, to = to, now = now.score)
}

fn result(lang: Language, standings: &[Standing], players: &[Player]) -> Option<String> {
    let winners = standings.iter().filter(|standing| standing.place == 1);
    let names: Vec<_> =
        winners.filter_map(|won| Some(players.get(won.seat)?.name.to_string())).collect();
    let id = match (standings.len(), names.len()) {
        (1, _) => id!("yatzy-event-finished"),
        (_, 1) => id!("yatzy-event-won"),
        _ => id!("yatzy-event-tied"),
    };
    Some(t!(lang, id, name = lang.list(&names), score = standings.first()?.score))
}
