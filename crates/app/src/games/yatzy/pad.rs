//! The score pad. It is two tables, which a phone puts side by side so that nobody has to scroll.

use maud::{Markup, html};
use spillebord_core::Seat;
use spillebord_text::yatzy::{box_name, box_needs, pace};
use spillebord_text::{Language, t};
use spillebord_yatzy::{BonusStatus, Category, Choice, Event, Pad, View};

use super::{Panel, Scene, correct};
use crate::look::die;
use crate::screen::sheet;

/// The six upper boxes, their sum, the bonus and the way to it.
const UPPER_LINES: usize = 9;

pub fn pad(scene: &Scene) -> Markup {
    let paper = Paper::of(scene);
    let (lang, boxes) = (scene.lang, scene.rules().categories());
    let lower: Vec<_> = boxes.lower().iter().collect();
    let (left, right) = lower.split_at((lower.len() + 1).saturating_sub(UPPER_LINES) / 2);
    let players = scene.players().len();
    html! {
        section.pad.over[scene.is_over()].crowded[players > 4].real-dice[scene.real_dice()]
            data-pad=(scene.rules().sheet()) aria-label=(t!(lang, "yatzy-rule-sheet"))
            data-yatzy={ (t!(lang, "yatzy-box-yatzy")) "!" } data-bonus={ (t!(lang, "yatzy-label-bonus")) "!" } {
            @if players > 2 && !scene.is_over() { (paper.totals()) }
            form.halves data-act {
                input type="hidden" name="do" value="score";
                table {
                    (paper.heading())
                    tbody {
                        @for category in boxes.upper().iter() { (paper.line(category)) }
                        (paper.bonus_lines())
                        @for &category in left { (paper.line(category)) }
                    }
                }
                table {
                    (paper.heading())
                    tbody { @for &category in right { (paper.line(category)) } }
                    tfoot {
                        tr {
                            th scope="row" { (t!(lang, "yatzy-label-total")) }
                            (paper.cells(|_, pad| html! { (pad.total()) }))
                        }
                    }
                }
            }
        }
    }
}

/// With real dice: the scores that can be written in a box.
pub fn write_in(scene: &Scene, category: Category) -> Markup {
    let (lang, rules) = (scene.lang, *scene.rules());
    let scores = rules.possible_scores(category);
    let body = html! {
        p.muted { (box_needs(lang, rules, category)) }
        form.scores data-act {
            input type="hidden" name="do" value="write";
            input type="hidden" name="box" value=(category);
            @for &score in scores.iter().filter(|&&score| score > 0) {
                button.btn.big name="score" value=(score) { (score) }
            }
            @if scores.contains(&0) {
                button.btn.danger.cross-out name="score" value="0" { (t!(lang, "web-yatzy-cross-out")) }
            }
        }
    };
    sheet(lang, &box_name(lang, rules.sheet(), category), body)
}

/// The pad as one device sees it.
struct Paper<'a> {
    scene: &'a Scene<'a>,
    lang: Language,
    view: View<'a>,
    /// The two columns that a phone has room for. The first is the player on turn.
    near: [Seat; 2],
    /// The box that was filled or corrected last.
    latest: Option<(Seat, Category)>,
}

impl<'a> Paper<'a> {
    fn of(scene: &'a Scene<'a>) -> Self {
        let (view, players) = (scene.view(), scene.players().len());
        let on_turn = view.on_turn().unwrap_or(0);
        let beside = match *scene.seats {
            [own] if own != on_turn => own,
            _ => (on_turn + players - 1) % players,
        };
        let latest = scene.events.iter().rev().find_map(|event| match *event {
            Event::Scored { seat, category, .. } => Some((seat, category)),
            Event::Corrected { seat, ref amendments, .. } => {
                Some((seat, amendments[0].now.category))
            }
            _ => None,
        });
        Self { scene, lang: scene.lang, view, near: [on_turn, beside], latest }
    }

    fn columns(&self) -> impl Iterator<Item = (Seat, &'a Pad)> {
        self.view.pads().iter().enumerate()
    }

    fn is_on_turn(&self, seat: Seat) -> bool {
        self.view.on_turn() == Some(seat)
    }

    /// For phones: everybody's total, and a switch that unfolds their columns.
    fn totals(&self) -> Markup {
        html! {
            .totals {
                ul {
                    @for (seat, pad) in self.columns() {
                        @let name = self.scene.name(seat);
                        li { (self.scene.avatar(seat)) span.sr-only { (name) } b.num { (pad.total()) } }
                    }
                }
                label.switch {
                    input.whole-pad type="checkbox";
                    span { (t!(self.lang, "web-yatzy-whole-pad")) }
                }
            }
        }
    }

    fn heading(&self) -> Markup {
        html! {
            thead {
                tr {
                    th scope="col" data-title=(t!(self.lang, "yatzy-box-yatzy")) {
                        span.sr-only { (t!(self.lang, "yatzy-label-box")) }
                    }
                    @for (seat, _) in self.columns() {
                        @let name = self.scene.name(seat);
                        th.turn[self.is_on_turn(seat)].far[!self.near.contains(&seat)] scope="col"
                            data-seat=(seat) { (self.scene.avatar(seat)) span.name { (name) } }
                    }
                }
            }
        }
    }

    fn cells(&self, content: impl Fn(Seat, &Pad) -> Markup) -> Markup {
        html! {
            @for (seat, pad) in self.columns() {
                td.turn[self.is_on_turn(seat)].far[!self.near.contains(&seat)] data-seat=(seat) {
                    (content(seat, pad))
                }
            }
        }
    }

    fn line(&self, category: Category) -> Markup {
        let rules = self.view.rules();
        let name = box_name(self.lang, rules.sheet(), category);
        let button = self.button(category, &name);
        let cell = |seat, pad: &Pad| match (pad.get(category), &button) {
            (Some(score), _) => {
                let ink = written(score, self.latest == Some((seat, category)));
                correct::entry(self.scene, seat, Choice { category, score }, ink)
            }
            _ if !self.is_on_turn(seat) => html! {},
            (None, Some(button)) => button.clone(),
            (None, None) => {
                let score = self.view.would_score(category).filter(|&score| score > 0);
                html! { @if let Some(score) = score { span.would { (score) } } }
            }
        };
        let is_used = self.view.pad_on_turn().is_some_and(|pad| pad.used().contains(category));
        html! {
            tr.used[is_used] data-box=(category) {
                th scope="row" title=(box_needs(self.lang, rules, category)) {
                    label for=[button.is_some().then(|| format!("box-{category}"))] {
                        @if let Some(face) = category.face() { (die(face)) }
                        (name)
                    }
                }
                (self.cells(cell))
            }
        }
    }

    /// What fills the box, if this device may do that now.
    fn button(&self, category: Category, name: &str) -> Option<Markup> {
        let (lang, id) = (self.lang, format!("box-{category}"));
        if !self.view.is_my_turn() || !self.view.fillable().contains(category) {
            return None;
        }
        let Some(score) = self.view.would_score(category) else {
            return self.scene.real_dice().then(|| {
                html! {
                    button.offer.blank type="button" id=(id) data-sheet={ (Panel::Write) "?box=" (category) }
                        aria-label=(t!(lang, "web-yatzy-write-in", box = name)) {}
                }
            });
        };
        let guard = zero_guard(lang, name, score);
        Some(html! {
            button.offer.zero[score == 0] id=(id) name="box" value=(category) data-confirm=[guard]
                aria-label=(t!(lang, "yatzy-play-score", box = name, score = score)) { (score) }
        })
    }

    fn bonus_lines(&self) -> Markup {
        let (lang, rules) = (self.lang, self.view.rules());
        let bonus = |_, pad: &Pad| match pad.bonus_status() {
            BonusStatus::Open => html! {
                progress max=(rules.bonus_at()) value=(pad.upper_sum())
                    aria-label=(t!(lang, "web-yatzy-to-bonus", points = pad.to_bonus())) {}
            },
            BonusStatus::Earned | BonusStatus::Missed => written(pad.bonus(), false),
        };
        html! {
            tr.sum {
                th scope="row" { (t!(lang, "yatzy-label-upper-sum")) " " small { "/ " (rules.bonus_at()) } }
                (self.cells(|_, pad| html! { (pad.upper_sum()) }))
            }
            tr.bonus {
                th scope="row" { (t!(lang, "yatzy-label-bonus")) " " small { "+" (rules.bonus()) } }
                (self.cells(bonus))
            }
            @if let Some(pad) = self.view.pad_on_turn() {
                tr.pace {
                    td colspan=(self.view.pads().len() + 1) data-seat=(self.near[0]) {
                        (way_to_bonus(lang, pad))
                    }
                }
            }
        }
    }
}

/// The question that stands between a slip and a 0.
pub fn zero_guard(lang: Language, name: &str, score: u16) -> Option<String> {
    (score == 0).then(|| t!(lang, "web-yatzy-confirm-zero", box = name))
}

pub fn written(score: u16, is_latest: bool) -> Markup {
    html! { span.written.crossed[score == 0].latest[is_latest] { (score) } }
}

fn way_to_bonus(lang: Language, pad: &Pad) -> Markup {
    let lead = pad.bonus_pace();
    html! {
        @match pad.bonus_status() {
            BonusStatus::Earned => b.good { (t!(lang, "web-yatzy-bonus-earned")) },
            BonusStatus::Missed => (t!(lang, "web-yatzy-bonus-missed")),
            BonusStatus::Open => {
                b { (t!(lang, "web-yatzy-to-bonus", points = pad.to_bonus())) } " "
                span.good[lead > 0].bad[lead < 0] { (pace(lang, pad)) }
            }
        }
    }
}
