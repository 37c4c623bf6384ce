//! A second try at one of a review's mistakes.

use maud::{Markup, html};
use spillebord_text::yatzy::box_name;
use spillebord_text::{Language, t};
use spillebord_yatzy::{Choice, Hold, Mistake, Situation};

use super::{Panel, Study, coach, dice_picture, read_action, tray};
use crate::screen::{Problem, sheet};

/// The round, and the rolls that were left.
pub fn when(lang: Language, round: usize, situation: &Situation) -> String {
    let left = t!(lang, "web-yatzy-rolls-left", rolls = situation.rolls_left());
    format!("{} {round} · {left}", t!(lang, "web-yatzy-round"))
}

fn asked_for(study: &Study) -> Result<Mistake, Problem> {
    let (seat, index) =
        (study.form.number::<usize>("player")?, study.form.number::<usize>("mistake")?);
    let review = study.review()?;
    let mistake = review.players.get(seat).and_then(|player| player.costliest.get(index));
    mistake.copied().ok_or_else(Problem::not_found)
}

/// The decision once more: the same dice, and the pad as it was.
pub fn retry(study: &Study) -> Result<Markup, Problem> {
    let (lang, Mistake { round, verdict }) = (study.scene.lang, asked_for(study)?);
    let (situation, rules) = (verdict.situation, verdict.situation.rules());
    let (player, mistake) = (study.form.text("player")?, study.form.text("mistake")?);
    let form = |action: &str, fields: Markup| {
        html! {
            form data-ask=(Panel::Judge) data-into="yatzy-judged" class={ "retry-" (action) } {
                @for (name, value) in [("player", player), ("mistake", mistake), ("do", action)] {
                    input type="hidden" name=(name) value=(value);
                }
                (fields)
            }
        }
    };
    let dice = html! {
        .felt.tray data-dice=(rules.dice()) {
            @if situation.rolls_left() > 0 {
                .dice { (tray::holdable(lang, situation.dice(), Hold::NONE)) }
                button.btn.primary { (t!(lang, "web-yatzy-keep-and-roll")) }
            } @else {
                (dice_picture(situation.dice()))
            }
        }
    };
    let boxes = html! {
        @for Choice { category, score } in situation.choices() {
            button.btn.small.zero[score == 0] name="box" value=(category) {
                (box_name(lang, rules.sheet(), category)) " " b.num { (score) }
            }
        }
    };
    let upper_sum = format!("{} / {}", situation.upper_sum(), rules.bonus_at());
    let body = html! {
        p.muted { (when(lang, round, &situation)) " · " (t!(lang, "yatzy-label-upper-sum")) " " (upper_sum) }
        (form("roll", dice))
        (form("score", boxes))
        footer.sheet-foot { #yatzy-judged data-slot aria-live="polite" {} }
    };
    Ok(sheet(lang, &t!(lang, "web-yatzy-try-again"), body))
}

/// The verdict on a second try.
pub fn judge(study: &Study) -> Result<Markup, Problem> {
    let situation = asked_for(study)?.verdict.situation;
    let play = situation.play(read_action(study.form)?).ok_or_else(Problem::malformed)?;
    let verdict = study.coach.solvers.yatzy(situation.rules()).judge(&situation, play)?;
    Ok(coach::verdict(study.scene.lang, None, &verdict))
}
