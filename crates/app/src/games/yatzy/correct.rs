//! With real dice, a tap on a written score corrects it. The sheet asks one thing at a time.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_text::t;
use spillebord_text::yatzy::box_name;
use spillebord_yatzy::{Category, Choice, Correction, Pad};

use super::pad::written;
use super::{Panel, Scene, Study, dice_picture, journal};
use crate::screen::{Form, Problem, sheet};

/// A score on the pad, which opens the sheet if this device may correct it.
pub fn entry(scene: &Scene, seat: Seat, Choice { category, score }: Choice, ink: Markup) -> Markup {
    if scene.corrector(seat).is_none() {
        return ink;
    }
    let name = box_name(scene.lang, scene.rules().sheet(), category);
    let label =
        t!(scene.lang, "web-yatzy-correct", name = scene.name(seat), box = name, score = score);
    html! {
        button.correctable type="button" data-sheet=(address(seat, category)) aria-label=(label) { (ink) }
    }
}

/// Tells that scores can be tapped, once there is one.
pub fn cue(scene: &Scene) -> Markup {
    let is_wanted = scene.corrector(0).is_some() && !scene.view().pads()[0].used().is_empty();
    html! { @if is_wanted { p.small.muted.correct-cue { (t!(scene.lang, "web-yatzy-correct-cue")) } } }
}

pub fn read(form: &Form) -> Result<Correction, Problem> {
    let correction =
        Correction::new(form.number("pad")?, form.choice("box")?, form.number("score")?);
    Ok(Correction {
        to: moved_to(form)?,
        exchanged: form.optional_number("exchanged")?,
        ..correction
    })
}

fn moved_to(form: &Form) -> Result<Option<Category>, Problem> {
    form.get("to").map(|_| form.choice("to")).transpose()
}

fn address(seat: Seat, category: Category) -> String {
    format!("{}?pad={seat}&box={category}", Panel::Correct)
}

pub fn panel(Study { scene, form, .. }: &Study) -> Result<Markup, Problem> {
    let seat = form.number("pad")?;
    let pad = scene.view().pads().get(seat).ok_or_else(Problem::not_found)?;
    let by = scene.corrector(seat).ok_or_else(Problem::not_your_seat)?;
    let slip = Slip { scene, by, seat, pad, wrong: pad.entry(form.choice("box")?)? };
    let body = match (moved_to(form)?, form.optional_number("score")?) {
        (None, _) => slip.change(),
        (Some(to), None) => slip.relocate(to),
        (Some(to), Some(score)) => slip.exchange(pad.entry(to)?, score),
    };
    Ok(sheet(scene.lang, &t!(scene.lang, "web-yatzy-correct-title"), html! { .correct { (body) } }))
}

/// An entry that is being corrected.
struct Slip<'a> {
    scene: &'a Scene<'a>,
    by: Seat,
    seat: Seat,
    pad: &'a Pad,
    wrong: Choice,
}

impl Slip<'_> {
    /// First: another score in the same box, or another box.
    fn change(&self) -> Markup {
        let (lang, category) = (self.scene.lang, self.wrong.category);
        let others = self.pad.rules().movable_to(category);
        let [open, filled] = [others.except(self.pad.used()), others.except(self.pad.open())];
        html! {
            (self.card(self.wrong))
            h3 { (t!(lang, "web-yatzy-correct-score")) }
            (self.form(&[], self.scores(self.wrong, category, "score", None)))
            @for (boxes, heading) in [(open, t!(lang, "web-yatzy-move-to")), (filled, t!(lang, "web-yatzy-exchange-with"))] {
                @if !boxes.is_empty() {
                    h3 { (heading) }
                    .boxes { @for to in boxes.iter() { (self.destination(to)) } }
                }
            }
        }
    }

    fn destination(&self, to: Category) -> Markup {
        html! {
            button.btn type="button" data-sheet=(self.address_of_move(to)) {
                span { (self.name(to)) }
                @if let Some(score) = self.pad.get(to) { " " (written(score, false)) }
            }
        }
    }

    /// Then: the score in the other box. If that is filled, one more question follows.
    fn relocate(&self, to: Category) -> Markup {
        let next = self.pad.get(to).map(|_| self.address_of_move(to));
        let scores = self.scores(self.wrong, to, "score", next.as_deref());
        html! {
            (self.card(self.wrong))
            h3 { (t!(self.scene.lang, "web-yatzy-score-in", box = self.name(to))) }
            (self.form(&[("to", to.to_string())], scores))
            (self.back(&address(self.seat, self.wrong.category)))
        }
    }

    /// Last: what the turn that gives way scores in the box that is freed.
    fn exchange(&self, other: Choice, score: u16) -> Markup {
        let (lang, freed) = (self.scene.lang, self.wrong.category);
        let chosen = [("to", other.category.to_string()), ("score", score.to_string())];
        let (filled, to) = (self.name(other.category), self.name(freed));
        html! {
            p.muted { (t!(lang, "yatzy-exchange", box = filled, score = other.score, to = &to)) }
            (self.card(other))
            h3 { (t!(lang, "web-yatzy-score-in", box = to)) }
            (self.form(&chosen, self.scores(other, freed, "exchanged", None)))
            (self.back(&self.address_of_move(other.category)))
        }
    }

    /// An entry as it stands, with its dice if they are known.
    fn card(&self, entry: Choice) -> Markup {
        let name = self.scene.name(self.seat);
        html! {
            p.entry {
                (self.scene.avatar(self.seat))
                span.what { b { (self.name(entry.category)) } " " small.muted { (name) } }
                @if let Some(dice) = journal::dice_of(self.scene, self.seat, entry) {
                    (dice_picture(dice.sorted()))
                }
                span.points { (written(entry.score, false)) }
            }
        }
    }

    /// What `entry` can become in a box, as the field `field` or as the way to the `next` sheet.
    /// What its dice would give stands out.
    fn scores(&self, entry: Choice, category: Category, field: &str, next: Option<&str>) -> Markup {
        let (rules, dice) = (self.pad.rules(), journal::dice_of(self.scene, self.seat, entry));
        let likely = dice.and_then(|dice| rules.score(category, dice).ok());
        let possible = rules.possible_scores(category).iter().copied();
        let (zero, points): (Vec<_>, Vec<_>) = possible.partition(|&score| score == 0);
        html! {
            @for score in points.into_iter().chain(zero) {
                @let stands = entry == Choice { category, score };
                button.btn.big[score > 0].cross-out[score == 0].primary[likely == Some(score) && !stands]
                    type=(if next.is_some() { "button" } else { "submit" }) name=(field) value=(score)
                    data-sheet=[next.map(|next| format!("{next}&{field}={score}"))] disabled[stands] {
                    @if score > 0 { (score) } @else { (t!(self.scene.lang, "web-yatzy-cross-out")) }
                }
            }
        }
    }

    fn form(&self, chosen: &[(&str, String)], scores: Markup) -> Markup {
        html! {
            form.scores data-act {
                input type="hidden" name="do" value="correct";
                input type="hidden" name="seat" value=(self.by);
                input type="hidden" name="pad" value=(self.seat);
                input type="hidden" name="box" value=(self.wrong.category);
                @for (name, value) in chosen { input type="hidden" name=(name) value=(value); }
                (scores)
            }
        }
    }

    fn back(&self, address: &str) -> Markup {
        html! { button.btn.quiet type="button" data-sheet=(address) { (t!(self.scene.lang, "web-back")) } }
    }

    fn address_of_move(&self, to: Category) -> String {
        format!("{}&to={to}", address(self.seat, self.wrong.category))
    }

    fn name(&self, category: Category) -> String {
        box_name(self.scene.lang, self.pad.rules().sheet(), category)
    }
}
