//! A finished game split into luck and mistakes, and a second try at each mistake.

use maud::{Markup, html};
use spillebord_text::yatzy::{box_name, coach as words};
use spillebord_text::{Language, t};
use spillebord_yatzy::{
    Choice, Hold, Mistake, PlayerReview, Recorded, Review, Situation, TurnReview,
};

use super::{Scene, Study, coach, dice_picture, read_action, tray};
use crate::look::chart::{Bar, Curves, Series, bars};
use crate::look::{Icon, Tone, avatar, icon};
use crate::screen::{Problem, sheet};

/// How many of a player's mistakes are shown before the rest are folded away.
const MISTAKES_SHOWN: usize = 3;

pub fn review(study: &Study) -> Result<Markup, Problem> {
    let scene = &study.scene;
    let review = match study.solvers.yatzy_if_ready(*scene.rules()) {
        Ok(solution) => solution.review(study.game)?,
        Err(share) => return Ok(coach::progress(scene.lang, share)),
    };
    let mut players: Vec<_> = review.players.iter().collect();
    players.sort_by_key(|player| !scene.holds(player.seat));
    Ok(html! {
        .stack.yatzy-review {
            @for player in players { (card(scene, &review, player)) }
            section.card { (outlooks(scene, &review)) }
        }
    })
}

fn outlooks(scene: &Scene, review: &Review) -> Markup {
    let lang = scene.lang;
    let line = |player: &PlayerReview| Series {
        name: scene.name(player.seat).to_owned(),
        tone: Tone::Seat(player.seat),
        values: [player.expected]
            .into_iter()
            .chain(player.turns.iter().map(|t| t.outlook))
            .collect(),
    };
    let first_turn = review.players.iter().filter_map(|player| player.turns.first()).next_back();
    html! {
        (Curves {
            title: &t!(lang, "web-yatzy-outlook"),
            x_label: &t!(lang, "web-yatzy-round"),
            series: &review.players.iter().map(line).collect::<Vec<_>>(),
            first_x: first_turn.map_or(0, |turn| turn.round - 1),
            format: &|points| lang.decimal(points, 0),
        })
    }
}

fn card(scene: &Scene, review: &Review, player: &PlayerReview) -> Markup {
    let (lang, name) = (scene.lang, scene.name(player.seat));
    let retry = |(index, mistake)| self::mistake(lang, player, index, mistake);
    let mut mistakes = player.costliest.iter().enumerate().map(retry);
    html! {
        section.card.stack {
            h2.row { (avatar(player.seat, name)) (name) }
            (equation(lang, player))
            p.muted { (words::review_notes(lang, review, player).join(" ")) }
            .grid {
                .stack { h3 { (t!(lang, "web-yatzy-luck-by-turn")) } (turns(scene, player)) }
                @if !player.costliest.is_empty() {
                    .stack {
                        h3 { (t!(lang, "web-yatzy-costliest")) }
                        @for mistake in mistakes.by_ref().take(MISTAKES_SHOWN) { (mistake) }
                        @if mistakes.len() > 0 {
                            details.fold {
                                summary { (t!(lang, "web-yatzy-other-mistakes", count = mistakes.len())) }
                                .stack { @for mistake in mistakes { (mistake) } }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Expected score + luck − mistakes = final score.
fn equation(lang: Language, player: &PlayerReview) -> Markup {
    let [expected, luck, mistakes] = words::rounded(player);
    let terms = [
        ("expected", lang.decimal(expected, 1)),
        ("luck", signed(lang, luck)),
        ("mistakes", signed(lang, -mistakes)),
        ("score", format!("= {}", player.score)),
    ];
    html! {
        dl.equation {
            @for (term, value) in terms {
                div data-term=(term) {
                    dt.eyebrow { (t!(lang, &format!("web-yatzy-term-{term}"))) }
                    dd.num { (value) }
                }
            }
        }
    }
}

fn signed(lang: Language, points: f64) -> String {
    format!(
        "{}{}",
        if points.is_sign_negative() { '−' } else { '+' },
        lang.decimal(points.abs(), 1)
    )
}

fn turns(scene: &Scene, player: &PlayerReview) -> Markup {
    let (lang, sheet) = (scene.lang, scene.rules().sheet());
    let bar = |turn: &TurnReview| {
        let mark = if turn.recorded == Recorded::EveryRoll { "" } else { "*" };
        let name = box_name(lang, sheet, turn.category);
        Bar {
            label: format!("{}. {name} {}{mark}", turn.round, turn.score),
            value: turn.luck,
            text: signed(lang, turn.luck),
            tone: if turn.luck < 0.0 { Tone::Bad } else { Tone::Good },
        }
    };
    html! {
        (bars(&player.turns.iter().map(bar).collect::<Vec<_>>()))
        @if player.unrecorded_turns > 0 { p.small.muted { "* " (t!(lang, "web-yatzy-unrecorded")) } }
    }
}

/// What was played and what it cost. What was better is folded, so that it can be tried again.
fn mistake(lang: Language, player: &PlayerReview, index: usize, mistake: &Mistake) -> Markup {
    let Mistake { round, verdict } = mistake;
    let situation = &verdict.situation;
    html! {
        article.mistake {
            p.eyebrow { (when(lang, *round, situation)) }
            .row.between {
                (dice_picture(situation.dice().sorted()))
                button.btn.small type="button"
                    data-sheet={ "retry?player=" (player.seat) "&mistake=" (index) } {
                    (icon(Icon::Again)) (t!(lang, "web-yatzy-try-again"))
                }
            }
            .play {
                span { (coach::play(lang, situation, verdict.chosen.play)) }
                (coach::cost(lang, verdict.cost(), player.costliest[0].verdict.cost()))
            }
            details.fold {
                summary { (t!(lang, "web-yatzy-what-was-better")) }
                .play.best { span { (coach::play(lang, situation, verdict.best.play)) } }
            }
        }
    }
}

fn when(lang: Language, round: usize, situation: &Situation) -> String {
    let left = t!(lang, "web-yatzy-rolls-left", rolls = situation.rolls_left());
    format!("{} {round} · {left}", t!(lang, "web-yatzy-round"))
}

fn asked_for(study: &Study) -> Result<Mistake, Problem> {
    let (seat, index) =
        (study.form.number::<usize>("player")?, study.form.number::<usize>("mistake")?);
    let solution = study.solvers.yatzy_if_ready(*study.scene.rules());
    let review = solution.map_err(|_| Problem::not_found())?.review(study.game)?;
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
            form data-ask="judge" data-into="yatzy-judged" class={ "retry-" (action) } {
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
            button.btn.small name="box" value=(category) {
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
    let verdict = study.solvers.yatzy(situation.rules()).judge(&situation, play)?;
    Ok(coach::verdict(study.scene.lang, &verdict))
}
