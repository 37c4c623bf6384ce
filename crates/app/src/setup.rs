//! Reads the set-up form.

use spillebord_core::{Match, Name, Setup};
use spillebord_host::seating;
use spillebord_text::Language;

use crate::form::Form;
use crate::screen::Screen;
use crate::seating::Sitter;
use crate::{Problem, rule_form};

/// The match that a set-up form asks for, and who takes each seat. Blank names are made up.
pub fn read<P: Screen>(
    form: &Form,
    lang: Language,
    seed: Option<u64>,
) -> Result<(Match<P>, Vec<Sitter>), Problem> {
    let sitters = form.all("seat_sitter").take(P::SEATS.end() + 1).map(Sitter::read::<P>);
    let sitters = sitters.collect::<Result<Vec<_>, _>>()?;
    let typed = form.all("seat_name").chain(std::iter::repeat("")).take(sitters.len());
    let typed = typed.map(|name| (!name.trim().is_empty()).then(|| Name::new(name)).transpose());
    let seats = typed.zip(&sitters).map(|(name, sitter)| name.map(|name| (name, sitter.level())));
    let players = seating::players(lang, seats.collect::<Result<_, _>>()?);
    let real_dice = P::HAS_DICE && form.flag("real_dice");
    let (rules, hints) = (rule_form::read(form)?, form.flag("hints"));
    Ok((Match::new(Setup { rules, players, seed, real_dice, hints })?, sitters))
}
