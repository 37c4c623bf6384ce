mastermind-remaining = { $count ->
    [one] Only one code fits
    *[other] { $count } codes fit
    } the clues.
mastermind-remaining-about = About { $count } codes fit the clues.

mastermind-hint = Try { $guess }.
mastermind-hint-probe = Try { $guess }, a probe: it can't be the code, but its clue tells the most.
mastermind-hint-certain = The code must be { $guess }.
mastermind-hint-guesses = Perfect play takes { $guesses } more guesses on average.
mastermind-hint-left = On average, { $left } codes will fit after it.
mastermind-method-optimal = proven best
mastermind-method-look-ahead = best by looking ahead
mastermind-method-sampled = best of a sample

mastermind-verdict-best = best
mastermind-verdict-good = good
mastermind-verdict-fair = fair
mastermind-verdict-weak = weak
mastermind-judged-best = { $guess } was as good as any guess.
mastermind-judged-only-code = { $guess } was the only code left.
mastermind-judged-best-found = { $guess } was as good as the best guess that the coach found.
mastermind-judged-worse = { $guess } takes { $loss } guesses more than { $best }, on average.
mastermind-judged-worse-estimate = { $guess } takes an estimated { $loss } guesses more than { $best }, on average.
mastermind-judged-ruled-out = It couldn't be the code: the clue in row { $row } ruled it out.
mastermind-judged-probe = It was a good probe: row { $row } ruled it out, but its clue could tell a lot.
mastermind-review-empty = There is no guess to review.
mastermind-review-flawless = Every guess was as good as the best. The rest was luck.
mastermind-review-loss = Against the best guesses, these cost { $loss } guesses on average, most of all in row { $row }. The rest was luck.

mastermind-solve-error-board-too-large = This board has { $codes } codes, and at most { $max } can be listed. Playing, advise and simulate work on every board.
mastermind-solve-error-bad-first-guess = The first guess isn't a code of this board. { $cause }
mastermind-solve-error-limit-not-met = This strategy can't break every code within { $guesses } { $guesses ->
    [one] guess
    *[other] guesses
    }.
