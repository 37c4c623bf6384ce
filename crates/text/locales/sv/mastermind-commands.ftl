mastermind-cli-misread = ”{ $typed }” passar inte. { $why }
mastermind-cli-other-board = Lägg till --pegs och --colours för ett annat bräde.
mastermind-cli-not-a-row = ”{ $typed }” är inte en rad. Skriv gissningen och sedan dess svarta och vita, till exempel 1122=1,0.
mastermind-cli-method = Metod: { $method }.
mastermind-cli-needless-width = --width gäller bara --strategy search.
mastermind-cli-no-tree = Trädet kan inte skrivas till { $file }. { $why }

mastermind-cli-guesses = { $guesses } { $guesses ->
    [one] gissning
    *[other] gissningar
    }
mastermind-cli-solving = Löser
mastermind-cli-playing = Spelar
mastermind-cli-strategy = Strategi
mastermind-cli-bot = Bot
mastermind-cli-first = Första gissning
mastermind-cli-secrets = Koder
mastermind-cli-total = Gissningar totalt
mastermind-cli-mean = Medel
mastermind-cli-most = Flest gissningar
mastermind-cli-proven = Bevisat optimal
mastermind-cli-unbroken = Inte knäckta
mastermind-cli-slowest = Långsammaste drag
