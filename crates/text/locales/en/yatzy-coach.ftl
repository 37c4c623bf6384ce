yatzy-play-keep = Keep { $dice }
yatzy-play-keep-nothing = Roll all the dice again
yatzy-play-score = Write { $score } in { $box }
yatzy-play-cross-out = Cross out { $box }

yatzy-coach-hint = Best: { $play }. On average { $expected } points are then still to come.
yatzy-coach-mistake = “{ $chosen }” costs { $cost } points on average. “{ $best }” was better.
yatzy-coach-best = “{ $chosen }” is the best play.
yatzy-coach-nearly-best = “{ $chosen }” is almost exactly as good as “{ $best }”.
yatzy-coach-opponents = The coach plays for the highest score, not for the best chance of winning.
yatzy-coach-odds = The chance of making each box this turn, if you try for nothing else. An upper box counts as made with { $par } of its face.
yatzy-coach-situation = { $dice } with { $rolls ->
    [0] no roll
    [one] one roll
    *[other] { $rolls } rolls
    } left

yatzy-verdict-round = Round { $round } ({ $situation }): { $verdict }
yatzy-verdict-sum = Expected { $expected } { $sign } luck { $luck } − mistakes { $mistakes } = { $score }
yatzy-verdict-flawless = No decision was a mistake.
yatzy-verdict-count = { $mistakes } of { $decisions } decisions cost points.
yatzy-verdict-unrecorded = The rolls of { $turns } { $turns ->
    [one] turn
    *[other] turns
    } weren't all recorded. Any mistakes in them are counted as luck.
yatzy-verdict-partial = The game's history begins in mid-game, and so does the review.
