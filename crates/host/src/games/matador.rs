use std::ops::RangeInclusive;

use spillebord_core::{Level, Match, MatchError, Player, Position as _, Random, Refusal, Seat};
use spillebord_matador::{
    self as matador, Action, Chances, Decision, Ending, Error, Hint, Opinion, Position, Review,
    Rules, Strategy, Trade, View, Why,
};
use spillebord_text::Language;

use crate::{Coach, Cut, Help, Hosted, Kind, Refused, Score, Solvers, Stance};

/// What the expert would do; and of an offer, also what it thinks.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the types say it")]
pub struct MatadorHint {
    pub hint: Hint,
    pub opinion: Option<Opinion>,
}

impl Hosted for Position {
    const KIND: Kind = Kind::Matador;
    const SEATS: RangeInclusive<usize> = Rules::SEATS;
    const USUAL_SEATS: usize = 4;

    type Why = Why;
    type Hint = MatadorHint;
    type Review = Review;

    fn level(name: &str) -> Option<Level> {
        name.parse().map(Strategy::level).ok()
    }

    /// Only the expert speaks, and not of what is routine.
    fn decide(
        level: Level,
        view: &View,
        _: &mut Random,
        _: &Solvers,
    ) -> Option<(Action, Option<Why>)> {
        use Why::*;
        if level != Level::Expert {
            return Some((Strategy::of(level)?.decide(view)?, None));
        }
        let Hint { action, why, .. } = matador::hint(view)?;
        let is_routine =
            matches!(why, NothingToDo | KeepsCash | KeepsHouses | LowerTax | GoodValue);
        Some((action, (!is_routine).then_some(why)))
    }

    fn remark(lang: Language, seat: Seat, &why: &Why, players: &[Player]) -> String {
        spillebord_text::matador::remark(lang, seat, why, players)
    }

    fn hint(view: &View, _: &mut Random, _: &Solvers) -> Result<MatadorHint, Refused<Self>> {
        let opinion = match view.decision() {
            Decision::Offer(offer) => matador::opinion(view, &offer.trade).ok(),
            _ => None,
        };
        Ok(MatadorHint { hint: matador::hint(view).ok_or(Refusal::NothingToDecide)?, opinion })
    }

    fn review(game: &Match<Self>, _: &Solvers) -> Result<Review, Error> {
        Ok(matador::review(game))
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.view(None).playing().contains(seat)
    }

    fn stance(action: &Action) -> Option<Stance> {
        match action {
            Action::Stop { .. } => Some(Stance::End),
            Action::PlayOn => Some(Stance::PlayOn),
            _ => None,
        }
    }

    /// Nothing counts before the first roll. Bots agree to anything, so a stop gives places only
    /// if two people were still in the game, and somebody was ahead.
    fn scores(&self, players: &[Player]) -> Vec<Score> {
        let view = self.view(None);
        if view.dice().is_none() {
            return Vec::new();
        }
        let mut scores = Score::of_standings(&view.standings());
        if let Decision::Over { why: Ending::Stopped, .. } = view.decision() {
            let people = view.playing().iter().filter(|&seat| players[seat].bot.is_none()).count();
            let is_won = people > 1 && scores.iter().any(|score| score.place != Some(1));
            for score in &mut scores {
                (score.place, score.cut) = (score.place.filter(|_| is_won), Some(Cut::Stopped));
            }
        }
        scores
    }
}

impl Coach<'_, Position> {
    /// What a trade is worth to `seat` and to the other side.
    pub fn opinion(&self, seat: Seat, trade: &Trade) -> Result<Help<Opinion>, Refused<Position>> {
        self.help(seat, |view| matador::opinion(view, trade).map_err(MatchError::Rule))
    }

    /// Everybody's estimated chance of winning, for `seat` to see.
    pub fn chances(&self, seat: Seat) -> Result<Help<Chances>, Refused<Position>> {
        self.help(seat, |view| Ok(matador::win_chances(view, &mut self.game.throwaway())))
    }
}
