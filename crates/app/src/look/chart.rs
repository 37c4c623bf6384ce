//! Bars and curves. Every figure that a chart draws is also there as text.

use maud::{Markup, Render, html};
use spillebord_core::Seat;

/// The colour of a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Nothing special.
    Plain,
    /// A gain.
    Good,
    /// A loss.
    Bad,
    /// The best, or the coach's choice.
    Gold,
    /// A player's colour.
    Seat(Seat),
}

impl Tone {
    fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Good => "good",
            Self::Bad => "bad",
            Self::Gold => "gold",
            Self::Seat(_) => "seat",
        }
    }

    fn seat(self) -> Option<Seat> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }
}

/// One row of [`bars`].
pub struct Bar<Label = String> {
    /// What is measured.
    pub label: Label,
    /// The bar's length.
    pub value: f64,
    /// The value as it is read.
    pub text: String,
    /// The bar's colour.
    pub tone: Tone,
}

/// Horizontal bars on one scale. Negative values reach to the left of a zero line.
pub fn bars(bars: &[Bar<impl Render>]) -> Markup {
    bars_between(bars, extent(bars.iter().map(|bar| bar.value).chain([0.0])))
}

/// Horizontal bars on a scale from 0 to 1.
pub fn shares(bars: &[Bar]) -> Markup {
    bars_between(bars, (0.0, 1.0))
}

fn bars_between(bars: &[Bar<impl Render>], (low, high): (f64, f64)) -> Markup {
    let percent = |length: f64| format!("{:.1}%", 100.0 * length / (high - low).max(f64::EPSILON));
    html! {
        ul.bars {
            @for Bar { label, value, text, tone } in bars {
                li data-tone=(tone.name()) data-seat=[tone.seat()] {
                    span { (label) }
                    svg aria-hidden="true" {
                        rect x=(percent(value.min(0.0) - low)) width=(percent(value.abs()))
                            height="100%" rx="3" {}
                        @if low < 0.0 { line x1=(percent(-low)) x2=(percent(-low)) y2="100%" {} }
                    }
                    b.num { (text) }
                }
            }
        }
    }
}

/// One line of [`Curves`].
pub struct Series {
    /// Its name in the legend.
    pub name: String,
    /// Its colour. Lines also differ by their dashes.
    pub tone: Tone,
    /// One value for each step along the x axis.
    pub values: Vec<f64>,
}

/// Lines over the same steps, with axes and a legend that gives each one's last value.
pub struct Curves<'a> {
    /// What the chart shows.
    pub title: &'a str,
    /// What the steps are.
    pub x_label: &'a str,
    /// The lines.
    pub series: &'a [Series],
    /// The number of the first step.
    pub first_x: usize,
    /// Writes a value.
    pub format: &'a dyn Fn(f64) -> String,
}

/// The side of the square that curves are drawn in, before it is stretched to fit the page.
const SIDE: f64 = 1000.0;
/// About the most points that a line is drawn through.
const POINTS: usize = 500;

impl Render for Curves<'_> {
    fn render(&self) -> Markup {
        self.marked(&[])
    }
}

impl Curves<'_> {
    /// The chart with numbered flags at some steps, which the caller explains in that order.
    pub fn marked(&self, marks: &[(usize, Tone)]) -> Markup {
        let steps = self.series.iter().map(|series| series.values.len()).max().unwrap_or(0);
        let last_step = steps.saturating_sub(1);
        let ticks = ticks(extent(self.series.iter().flat_map(|line| line.values.iter().copied())));
        let (low, high) = (ticks[0], ticks[ticks.len() - 1]);
        let y = |value: f64| SIDE * (high - value) / (high - low);
        let x = |step: usize| SIDE * step as f64 / last_step.max(1) as f64;
        let stride = steps.div_ceil(POINTS).max(1);
        let points = |values: &[f64]| -> Vec<_> {
            let drawn =
                (0..values.len()).filter(|step| step % stride == 0 || step + 1 == values.len());
            drawn.map(|step| format!("{:.0} {:.0}", x(step), y(values[step]))).collect()
        };
        let marks: Vec<_> = marks.iter().map(|&(at, tone)| (x(at - self.first_x), tone)).collect();
        html! {
            figure.curves {
                figcaption { (self.title) }
                @if !marks.is_empty() { (flags(&marks)) }
                .y-axis.num aria-hidden="true" { @for &tick in &ticks { span { ((self.format)(tick)) } } }
                svg viewBox={ "0 0 " (SIDE) " " (SIDE) } preserveAspectRatio="none" aria-hidden="true" {
                    path.rules d={ @for &tick in &ticks { "M0 " (y(tick).round()) "H" (SIDE) } } {}
                    @for (x, _) in &marks { path.mark d={ "M" (x.round()) " 0V" (SIDE) } {} }
                    @for (index, Series { tone, values, .. }) in self.series.iter().enumerate() {
                        @let points = points(values);
                        @if let Some(end) = points.last() {
                            g data-tone=(tone.name()) data-seat=[tone.seat()] data-dash=(index % 4) {
                                path.curve d={ "M" (points.join(" ")) } {}
                                path.curve-end d={ "M" (end) "h0.01" } {}
                            }
                        }
                    }
                }
                .x-axis aria-hidden="true" {
                    span { (self.first_x) } span { (self.x_label) } span { (self.first_x + last_step) }
                }
                ul.legend { @for (index, series) in self.series.iter().enumerate() { (self.key(index, series)) } }
            }
        }
    }

    /// A line's entry in the legend. Screen readers get a dozen of its values in place of the line.
    fn key(&self, index: usize, Series { name, tone, values }: &Series) -> Markup {
        let samples = values.iter().enumerate().step_by(values.len().div_ceil(12).max(1));
        html! {
            li data-tone=(tone.name()) data-seat=[tone.seat()] data-dash=(index % 4) {
                svg aria-hidden="true" { path.curve d="M2 3h22" {} }
                (name)
                @if let Some(&last) = values.last() { ": " b.num { ((self.format)(last)) } }
                span.sr-only {
                    @for (step, &value) in samples {
                        "; " (self.x_label) " " (self.first_x + step) ": " ((self.format)(value))
                    }
                }
            }
        }
    }
}

/// Numbered discs above the marks. They alternate in height, so that neighbours both show.
fn flags(marks: &[(f64, Tone)]) -> Markup {
    html! {
        svg.flags aria-hidden="true" {
            @for (index, &(x, tone)) in marks.iter().enumerate() {
                @let x = format!("{:.1}%", 100.0 * x / SIDE);
                @let y = if index % 2 == 0 { 32 } else { 12 };
                g data-tone=(tone.name()) data-seat=[tone.seat()] {
                    line x1=(x) x2=(x) y1=(y) y2="100%" {}
                    circle cx=(x) cy=(y) r="10" {}
                    text x=(x) y=(y) { (index + 1) }
                }
            }
        }
    }
}

/// The lowest and the highest value; zeros if there is none.
fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let ranges = values.map(|value| (value, value));
    ranges.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}

/// At least two round numbers, 1, 2 or 5 times a power of ten apart, that enclose the range.
fn ticks((low, high): (f64, f64)) -> Vec<f64> {
    let rough = if high > low { (high - low) / 6.0 } else { 1.0 };
    let power = 10f64.powf(rough.log10().floor());
    let round = [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough);
    let step = round.unwrap_or(10.0) * power;
    let (first, last) = ((low / step).floor() as i64, (high / step).ceil() as i64);
    (first..=last.max(first + 1)).map(|tick| tick as f64 * step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_enclose_the_values() {
        assert_eq!(ticks((0.0, 73_400.0)), [0.0, 20_000.0, 40_000.0, 60_000.0, 80_000.0]);
        assert_eq!(ticks((-12.0, 7.0)), [-15.0, -10.0, -5.0, 0.0, 5.0, 10.0]);
        assert_eq!(ticks((4.0, 4.0)), [4.0, 5.0]);
    }

    #[test]
    fn a_long_curve_is_thinned_but_keeps_its_ends_and_marks() {
        let values = (0..=10_000).map(f64::from).collect();
        let series = &[Series { name: String::new(), tone: Tone::Plain, values }];
        let curves =
            Curves { title: "", x_label: "", series, first_x: 100, format: &|_| "".into() };
        let chart = curves.marked(&[(2600, Tone::Good)]).into_string();
        assert!(chart.len() < 10 * POINTS + 2000, "{}", chart.len());
        for part in [r#""M0 1000 "#, r#" 1000 0""#, "M250 0V1000", r#"cx="25.0%""#] {
            assert!(chart.contains(part), "{part}");
        }
    }

    #[test]
    fn a_negative_bar_ends_at_the_zero_line() {
        let bar = |value| Bar { label: "<", value, text: String::new(), tone: Tone::Plain };
        let chart = bars(&[bar(-1.0), bar(3.0)]).into_string();
        assert!(chart.contains(r#"x="0.0%" width="25.0%""#), "{chart}");
        assert!(chart.contains(r#"x="25.0%" width="75.0%""#), "{chart}");
        assert!(chart.contains("<span>&lt;</span>"));
    }
}
