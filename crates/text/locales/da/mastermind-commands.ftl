mastermind-cli-misread = "{ $typed }" passer ikke. { $why }
mastermind-cli-other-board = Tilføj --pegs og --colours for et andet bræt.
mastermind-cli-not-a-row = "{ $typed }" er ikke en række. Skriv gættet og så dets sorte og hvide, for eksempel 1122=1,0.
mastermind-cli-method = Metode: { $method }.
mastermind-cli-needless-width = --width er kun til --strategy search.
mastermind-cli-no-tree = Træet kan ikke skrives til { $file }. { $why }

mastermind-cli-guesses = { $guesses } gæt
mastermind-cli-solving = Løser
mastermind-cli-playing = Spiller
mastermind-cli-strategy = Strategi
mastermind-cli-bot = Bot
mastermind-cli-first = Første gæt
mastermind-cli-secrets = Koder
mastermind-cli-total = Gæt i alt
mastermind-cli-mean = Gennemsnit
mastermind-cli-most = Flest gæt
mastermind-cli-proven = Bevist optimal
mastermind-cli-unbroken = Ikke knækket
mastermind-cli-slowest = Langsomste træk
