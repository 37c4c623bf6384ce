mastermind-cli-misread = "{ $typed }" doesn't fit. { $why }
mastermind-cli-other-board = For another board, add --pegs and --colours.
mastermind-cli-not-a-row = "{ $typed }" is not a row. Write the guess and then its black and white marks, such as 1122=1,0.
mastermind-cli-method = Method: { $method }.
mastermind-cli-needless-width = --width is only for --strategy search.
mastermind-cli-no-tree = The tree can't be written to { $file }. { $why }

mastermind-cli-guesses = { $guesses } { $guesses ->
    [one] guess
    *[other] guesses
    }
mastermind-cli-solving = Solving
mastermind-cli-playing = Playing
mastermind-cli-strategy = Strategy
mastermind-cli-bot = Bot
mastermind-cli-first = First guess
mastermind-cli-secrets = Codes
mastermind-cli-total = Guesses in all
mastermind-cli-mean = Mean
mastermind-cli-most = Most guesses
mastermind-cli-proven = Proven optimal
mastermind-cli-unbroken = Not broken
mastermind-cli-slowest = Slowest move
