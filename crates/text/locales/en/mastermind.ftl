mastermind-board = { $pegs } { $pegs ->
    [one] peg
    *[other] pegs
    }, { $colours } colours{ $repeats ->
    [no] , no repeats
    *[yes] { "" }
    }
mastermind-rules = { $board }, { $guesses } { $guesses ->
    [one] guess
    *[other] guesses
    }
mastermind-rule-pegs = Pegs
mastermind-rule-colours = Colours
mastermind-rule-no-repeats = No colour twice
mastermind-rule-max-guesses = Guesses
mastermind-rule-max-guesses-open = Pegs plus colours, at least 10
mastermind-clue = { $black } black, { $white } white

mastermind-how-code = The maker hides a code of { $pegs } { $pegs ->
    [one] peg
    *[other] pegs
    }, and the breaker tries to find it. The colours are written { $colours }. { $repeats ->
    [no] No colour may be used twice, in the code or in a guess.
    *[yes] A colour may be used more than once.
    }
mastermind-how-clues = Each guess gets a clue: a black mark for each peg of the right colour in the right place, and a white mark for each peg of the right colour in the wrong place. No peg counts twice, and the marks don't say which pegs they mean.
mastermind-how-end = The code is broken when a guess gets { $pegs } black. The breaker has { $guesses } { $guesses ->
    [one] guess
    *[other] guesses
    }, and the fewer used, the better. An unbroken code counts as one more than the limit.

mastermind-secret-drawn = A random code is hidden.
mastermind-secret-typed = { $name } has hidden a code. The clues come by themselves.
mastermind-secret-in-mind = { $name } has a code in mind and gives the clues.
mastermind-guessed = { $name } guesses { $guess }.
mastermind-answered = { $guess } gets { $clue }.
mastermind-corrected = Row { $row } ({ $guess }) is corrected from { $was } to { $clue }.
mastermind-wrong-clue = Row { $row } ({ $guess }) got { $was }, but should have had { $clue }.
mastermind-contradiction = No code fits all these clues.
mastermind-reveal-wanted = The code wasn't broken. { $name } has to show it.
mastermind-code-was = { $ending } The code was { $secret }.
mastermind-broken = { $name } broke the code in { $guesses } { $guesses ->
    [one] guess
    *[other] guesses
    }.
mastermind-out-of-guesses = { $name } has run out of guesses.
mastermind-gave-up = { $name } gave up.
mastermind-wrong-clues = Not every clue was right, so the game doesn't count.
mastermind-abandoned = The game was abandoned and doesn't count.

mastermind-suspects = { $count ->
    [0] At least two clues are wrong: no single correction makes a code fit.
    [one] If only one clue is wrong, it is this one:
    *[other] If only one clue is wrong, it is one of these:
    }
mastermind-suspects-incomplete = { $count ->
    [0] The search for the wrong clue was cut short, and found none among the latest rows. Check the clues against the code.
    *[other] The search for the wrong clue was cut short, so rows before those that it names could be wrong too.
    }
mastermind-suspect = Row { $row } ({ $guess }) got { $given } but could be { $clues }{ $more ->
    [0] { "" }
    *[other] { " " }or { $more } more
    }.

mastermind-error-pegs-out-of-range = A code has 1 to { $max } pegs.
mastermind-error-colours-out-of-range = A board has { $min } to { $max } colours.
mastermind-error-too-few-colours = Without repeats, { $pegs } pegs need at least { $pegs } colours.
mastermind-error-limit-out-of-range = The guess limit is 1 to { $max }.
mastermind-error-wrong-seat-count = Mastermind has one or two players: a breaker, and perhaps a maker.
mastermind-error-wrong-length = A code has { $pegs } { $pegs ->
    [one] peg
    *[other] pegs
    }, not { $given }.
mastermind-error-no-such-colour = Use only these colours: { $colours }.
mastermind-error-repeated-colour = This game has no repeats: use each colour at most once.
mastermind-error-unreadable-clue = A clue is two numbers, black and then white, such as 1,2.
mastermind-error-too-many-marks = Black and white together are at most { $pegs }, one for each peg.
mastermind-error-lone-white = { $black } black and 1 white can't happen: the last peg has no other place to go.
mastermind-error-no-such-row = Row { $row } has no clue to correct.
mastermind-error-too-many-rows = A game has at most { $max } rows.
mastermind-error-no-code-fits = { mastermind-contradiction }
mastermind-error-only-breaker = Only the breaker may do that.
mastermind-error-only-maker = Only the maker may do that.
mastermind-error-not-now = That can't be done at this point of the game.
mastermind-error-game-over = The game is over.
mastermind-error-impossible-position = The rows and the secret code don't belong together.

mastermind-colour-1 = red
mastermind-colour-2 = blue
mastermind-colour-3 = green
mastermind-colour-4 = yellow
mastermind-colour-5 = purple
mastermind-colour-6 = orange
mastermind-colour-7 = turquoise
mastermind-colour-8 = pink
mastermind-colour-9 = brown
mastermind-colour-10 = grey
mastermind-colour-11 = lime
mastermind-colour-12 = navy
