mastermind-cli-misread = "{ $typed }" passer ikke. { $why }
mastermind-cli-other-board = Legg til --pegs og --colours for et annet brett.
mastermind-cli-not-a-row = "{ $typed }" er ikke en rad. Skriv forsøket og så antall svarte og hvite, for eksempel 1122=1,0.
mastermind-cli-method = Metode: { $method }.
mastermind-cli-needless-width = --width er bare for --strategy search.
mastermind-cli-no-tree = Treet kan ikke skrives til { $file }. { $why }

mastermind-cli-guesses = { $guesses } forsøk
mastermind-cli-solving = Løser
mastermind-cli-playing = Spiller
mastermind-cli-strategy = Strategi
mastermind-cli-bot = Bot
mastermind-cli-first = Første forsøk
mastermind-cli-secrets = Koder
mastermind-cli-total = Forsøk i alt
mastermind-cli-mean = Gjennomsnitt
mastermind-cli-most = Flest forsøk
mastermind-cli-proven = Bevist optimal
mastermind-cli-unbroken = Ikke knekt
mastermind-cli-slowest = Tregeste trekk
