web-mastermind-breaker = Breaks the code
web-mastermind-maker = Makes the code
web-mastermind-guesses = { $number } { $count ->
    [one] guess
    *[other] guesses
    }

web-mastermind-board = The board
web-mastermind-the-code = The code
web-mastermind-see-own-code = See my code
web-mastermind-copy = Start from this guess
web-mastermind-probe = A probe: row { $row } rules it out
web-mastermind-ruled-out = Can't be the code: row { $row } rules it out
web-mastermind-correct = Correct row { $row }
web-mastermind-could-be = Wrong? It could be
web-mastermind-should-be = The right clue was

web-mastermind-next = The next move
web-mastermind-do-make = Make a secret code
web-mastermind-do-guess = Choose your pegs
web-mastermind-do-answer = How close is this guess?
web-mastermind-do-mend = No code fits all your clues
web-mastermind-do-reveal = Your code held. Show it!
web-mastermind-wait-make = is making a code
web-mastermind-wait-guess = is thinking
web-mastermind-wait-answer = is giving the clue
web-mastermind-wait-mend = gave a wrong clue, and is putting it right
web-mastermind-wait-reveal = is showing the code
web-mastermind-hide = Hide the code
web-mastermind-unmask = Show
web-mastermind-keep-in-mind = I'll keep it in my head and give the clues
web-mastermind-guess = Guess
web-mastermind-reuse = Choose your pegs, or tap a row to reuse it
web-mastermind-fill = Fill up
web-mastermind-mark-black = Black: right colour, right place
web-mastermind-mark-white = White: right colour, wrong place
web-mastermind-give-clue = Give the clue
web-mastermind-how-to-mend = Tap a clue on the board to correct it, or type your code.
web-mastermind-type-code = Type the code
web-mastermind-type-help = The code stays hidden. Any wrong clue is put right, and the rest are given for you.
web-mastermind-play-on = Play on
web-mastermind-sure-secret = { $count ->
    [one] With that code, your clue in row { $rows } was wrong, and is put right for good.
    *[other] With that code, your clues in rows { $rows } were wrong, and are put right for good.
    } Is the code right?
web-mastermind-reveal-help = This ends the game, and shows the true clues.
web-mastermind-show = Show the code
web-mastermind-left = { $guesses } { $guesses ->
    [one] guess
    *[other] guesses
    } left.
web-mastermind-end-give-up = Give up
web-mastermind-confirm-give-up = Give up and see the code? It counts as unbroken.
web-mastermind-end-abandon = Abandon the game
web-mastermind-confirm-abandon = Abandon the game? It won't count.

web-mastermind-hint = Hint
web-mastermind-fit-now = Codes that fit now
web-mastermind-fit-after = After it, on average
web-mastermind-use-hint = Use these pegs
web-mastermind-start = At the start
web-mastermind-row = Row { $row }
web-mastermind-narrowing = Codes left
web-mastermind-narrowing-note = How many codes fitted the clues after each row, on a logarithmic scale.
web-mastermind-losses = Against the best guess
web-mastermind-losses-note = How many extra guesses each choice costs on average. Luck doesn't count.
web-mastermind-better = Better

web-mastermind-averages = Guesses per code, on average
web-mastermind-side = { $name } ({ $codes } { $codes ->
    [one] code
    *[other] codes
    })
web-mastermind-keys-code = Or type the pegs' symbols, and press Enter.
web-mastermind-keys-clue = Or type two digits, black and white, and press Enter.
web-mastermind-keys-ten = Ten black is 10 0.
