//! What the coach says.

use spillebord_yatzy::{Advice, Mistake, Play, PlayerReview, Review, Rules, Situation, Verdict};

use super::box_name;
use crate::{Language, t};

/// A play as a short command: "Keep 3 3", "Write 16 in Two pairs".
pub fn play(lang: Language, situation: &Situation, play: Play) -> String {
    match play {
        Play::Keep(dice) if dice.is_empty() => t!(lang, "yatzy-play-keep-nothing"),
        Play::Keep(dice) => t!(lang, "yatzy-play-keep", dice = dice.sorted().to_string()),
        Play::Fill(category) => {
            let rules = situation.rules();
            let name = box_name(lang, rules.sheet(), category);
            match rules.score(category, situation.dice()).unwrap_or_default() {
                0 => t!(lang, "yatzy-play-cross-out", box = name),
                score => t!(lang, "yatzy-play-score", box = name, score = score),
            }
        }
    }
}

/// The dice and the rolls left: "1 3 3 5 6 with 2 rolls left".
pub fn situation(lang: Language, situation: &Situation) -> String {
    let dice = situation.dice().sorted().to_string();
    t!(lang, "yatzy-coach-situation", dice = dice, rolls = situation.rolls_left())
}

/// The best play and what it is worth, as a sentence.
pub fn hint(lang: Language, situation: &Situation, advice: &Advice) -> String {
    let best = advice.best();
    let expected = lang.decimal(best.expected, 1);
    t!(lang, "yatzy-coach-hint", play = play(lang, situation, best.play), expected = expected)
}

/// What goes with a hint when there are opponents.
pub fn opponents_note(lang: Language) -> String {
    t!(lang, "yatzy-coach-opponents")
}

/// What the odds of the boxes mean.
pub fn odds_note(lang: Language, rules: Rules) -> String {
    t!(lang, "yatzy-coach-odds", par = rules.par())
}

/// How good a play was, good or bad.
pub fn verdict(lang: Language, verdict: &Verdict) -> String {
    let [chosen, best] =
        [verdict.chosen, verdict.best].map(|r| play(lang, &verdict.situation, r.play));
    match verdict.cost() {
        cost if verdict.is_mistake() => {
            let cost = lang.decimal(cost, 1);
            t!(lang, "yatzy-coach-mistake", chosen = chosen, best = best, cost = cost)
        }
        0.0 => t!(lang, "yatzy-coach-best", chosen = chosen),
        _ => t!(lang, "yatzy-coach-nearly-best", chosen = chosen, best = best),
    }
}

/// The coach's remark on a play, if it was a mistake.
pub fn remark(lang: Language, judged: &Verdict) -> Option<String> {
    judged.is_mistake().then(|| verdict(lang, judged))
}

/// One of a review's mistakes: when it was made, what it cost and what was better.
pub fn mistake(lang: Language, mistake: &Mistake) -> String {
    let (faced, judged) =
        (situation(lang, &mistake.verdict.situation), verdict(lang, &mistake.verdict));
    t!(lang, "yatzy-verdict-round", round = mistake.round, situation = faced, verdict = judged)
}

/// Expected score, luck and mistakes to one decimal, rounded so that they still add up.
pub fn rounded(player: &PlayerReview) -> [f64; 3] {
    let [expected, mistakes] = [player.expected, player.mistakes].map(|x| (10.0 * x).round());
    let luck = 10.0 * f64::from(player.score) - expected + mistakes;
    [expected, luck, mistakes].map(|tenths| tenths / 10.0)
}

/// "Expected 248.4 + luck 12.3 − mistakes 5.7 = 255".
pub fn review_sum(lang: Language, player: &PlayerReview) -> String {
    let [expected, luck, mistakes] = rounded(player);
    t!(
        lang,
        "yatzy-verdict-sum",
        expected = lang.decimal(expected, 1),
        sign = if luck < 0.0 { "−" } else { "+" },
        luck = lang.decimal(luck.abs(), 1),
        mistakes = lang.decimal(mistakes, 1),
        score = player.score,
    )
}

/// How many decisions were mistakes, and what the review couldn't see.
pub fn review_notes(lang: Language, review: &Review, player: &PlayerReview) -> Vec<String> {
    let count = match (player.costliest.len(), player.decisions) {
        (_, 0) => None,
        (0, _) => Some(t!(lang, "yatzy-verdict-flawless")),
        (wrong, all) => Some(t!(lang, "yatzy-verdict-count", mistakes = wrong, decisions = all)),
    };
    let turns = player.unrecorded_turns;
    let unrecorded = (turns > 0).then(|| t!(lang, "yatzy-verdict-unrecorded", turns = turns));
    let partial = (!review.from_start).then(|| t!(lang, "yatzy-verdict-partial"));
    [count, unrecorded, partial].into_iter().flatten().collect()
}
