//! A player's disc, which tells players apart without its colour.

use maud::{Markup, html};
use spillebord_core::Seat;

/// A disc in the seat's colour, with the player's [initials].
pub fn avatar(seat: Seat, initials: &str) -> Markup {
    html! { span.avatar data-seat=(seat) data-initial=(initials) aria-hidden="true" {} }
}

/// The first letter of `name`. If others in the `company` share it, also the first letter in which
/// they all differ, or else a number.
pub fn initials<'a>(name: &str, company: impl IntoIterator<Item = &'a str>) -> String {
    let letters = |name: &str| name.chars().filter(|c| !c.is_whitespace()).collect::<Vec<_>>();
    let capital = |name: &[char], at: usize| name.get(at).map(|c| c.to_uppercase().to_string());
    let own = letters(name);
    let first = capital(&own, 0).unwrap_or_default();
    let mut alike: Vec<_> = company.into_iter().map(letters).collect();
    alike.retain(|other| capital(other, 0) == capital(&own, 0));
    if alike.len() < 2 {
        return first;
    }
    let differs = |&at: &usize| {
        (1..alike.len())
            .all(|n| alike[..n].iter().all(|o| capital(o, at) != capital(&alike[n], at)))
    };
    match (1..alike.iter().map(Vec::len).max().unwrap_or(0)).find(differs) {
        Some(at) => first.chars().chain(own.get(at).copied()).collect(),
        None => format!("{first}{}", 1 + alike.iter().take_while(|&other| *other != own).count()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all<const N: usize>(names: [&str; N]) -> [String; N] {
        names.map(|name| initials(name, names))
    }

    #[test]
    fn names_with_one_initial_get_a_second_letter() {
        assert_eq!(all(["Anna", "bo", "anders"]), ["An", "B", "Ad"]);
        assert_eq!(all(["Anna B", "Anna K", "Anna"]), ["AB", "AK", "A"]);
        assert_eq!(all(["Player 1", "Player 2"]), ["P1", "P2"]);
        assert_eq!(all(["Ida", "Ide", "Ina"]), ["I1", "I2", "I3"]);
    }
}
