web-yatzy-whole-pad = Everyone
web-yatzy-write-in = Write in { $box }
web-yatzy-cross-out = Cross out
web-yatzy-confirm-zero = Cross out { $box }? It gives 0 points.
web-yatzy-correct = { $name }: correct { $score } in { $box }
web-yatzy-correct-cue = Tap a score on the pad to correct it.
web-yatzy-correct-title = Correct the pad
web-yatzy-correct-score = Change the score
web-yatzy-move-to = Move it to
web-yatzy-exchange-with = Exchange it with
web-yatzy-score-in = What does it score in { $box }?
web-yatzy-to-bonus = { $points } to the bonus
web-yatzy-bonus-earned = The bonus is safe!
web-yatzy-bonus-missed = The bonus is out of reach

web-yatzy-dice = Dice
web-yatzy-round = Round
web-yatzy-is-playing = is playing
web-yatzy-step-roll = Your turn
web-yatzy-step-hold = Hold dice, or choose a box
web-yatzy-step-score = Choose a box
web-yatzy-step-enter = Throw, and tap in the dice
web-yatzy-step-final = Tap in the final dice, or tap a box
web-yatzy-hold = Hold die { $place }, which shows { $face }
web-yatzy-roll = Roll
web-yatzy-rolls-left = { $rolls ->
    [0] no rolls left
    [one] 1 roll left
    *[other] { $rolls } rolls left
    }
web-yatzy-roll-by-roll = Roll by roll

web-yatzy-hint = Hint
web-yatzy-coach = Coach
web-yatzy-coach-watches = The coach is watching, and remarks after each choice.
web-yatzy-solving = Working out perfect play. Play on meanwhile.
web-yatzy-costs = The bars show what each play costs against the best, in points. Tap a play to make it.
web-yatzy-other-plays = The other plays ({ $count })
web-yatzy-best = Best
web-yatzy-keep = Keep
web-yatzy-odds = Chances this turn

web-yatzy-outlook = Where each player was heading: the final score that perfect play would average
web-yatzy-term-expected = Expected
web-yatzy-term-luck = Luck
web-yatzy-term-mistakes = Mistakes
web-yatzy-term-score = Score
web-yatzy-unrecorded = Not every roll was recorded.
web-yatzy-costliest = The costliest decisions
web-yatzy-other-mistakes = The smaller ones ({ $count })
web-yatzy-what-was-better = What was better?
web-yatzy-try-again = Try again
web-yatzy-keep-and-roll = Keep these, roll the rest
web-yatzy-turn-by-turn = Turn by turn
web-yatzy-latest-turns = Latest turns
web-yatzy-every-roll = Every roll
