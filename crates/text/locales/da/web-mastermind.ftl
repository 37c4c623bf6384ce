web-mastermind-breaker = Knækker koden
web-mastermind-maker = Laver koden
web-mastermind-guesses = { $number } { $count ->
    *[other] gæt
    }

web-mastermind-board = Brættet
web-mastermind-the-code = Koden
web-mastermind-see-own-code = Se min kode
web-mastermind-copy = Begynd med dette gæt
web-mastermind-probe = Prøvegæt: række { $row } udelukker det
web-mastermind-ruled-out = Kan ikke være koden: række { $row } udelukker det
web-mastermind-correct = Ret række { $row }
web-mastermind-could-be = Forkert? Det kunne være
web-mastermind-should-be = Det rigtige svar var

web-mastermind-next = Næste træk
web-mastermind-do-make = Lav en hemmelig kode
web-mastermind-do-guess = Vælg dine pinde
web-mastermind-do-answer = Hvor tæt på er dette gæt?
web-mastermind-do-mend = Ingen kode passer til alle dine svar
web-mastermind-do-reveal = Din kode holdt. Vis den!
web-mastermind-wait-make = laver en kode
web-mastermind-wait-guess = tænker
web-mastermind-wait-answer = giver svaret
web-mastermind-wait-mend = har svaret forkert og retter det
web-mastermind-wait-reveal = viser koden
web-mastermind-hide = Skjul koden
web-mastermind-unmask = Vis
web-mastermind-keep-in-mind = Jeg husker den og svarer selv
web-mastermind-guess = Gæt
web-mastermind-reuse = Vælg pinde, eller tryk på en række for at genbruge den
web-mastermind-fill = Fyld op
web-mastermind-mark-black = Sorte: rigtig farve, rigtig plads
web-mastermind-mark-white = Hvide: rigtig farve, forkert plads
web-mastermind-give-clue = Giv svaret
web-mastermind-how-to-mend = Tryk på et svar på brættet for at rette det, eller indtast din kode.
web-mastermind-type-code = Indtast koden
web-mastermind-type-help = Koden forbliver skjult. Forkerte svar bliver rettet, og resten kommer af sig selv.
web-mastermind-play-on = Spil videre
web-mastermind-sure-secret = { $count ->
    [one] Med den kode var dit svar i række { $rows } forkert, og rettelsen kan ikke fortrydes.
    *[other] Med den kode var dine svar i række { $rows } forkerte, og rettelserne kan ikke fortrydes.
    } Er koden rigtig?
web-mastermind-reveal-help = Det afslutter spillet og viser de rigtige svar.
web-mastermind-show = Vis koden
web-mastermind-left = { $guesses } gæt tilbage.
web-mastermind-end-give-up = Giv op
web-mastermind-confirm-give-up = Vil du give op og se koden? Den tæller som ikke knækket.
web-mastermind-end-abandon = Afbryd spillet
web-mastermind-confirm-abandon = Vil du afbryde spillet? Det tæller ikke med.

web-mastermind-hint = Tip
web-mastermind-fit-now = Koder, der passer nu
web-mastermind-fit-after = Bagefter, i gennemsnit
web-mastermind-use-hint = Brug disse pinde
web-mastermind-start = Ved start
web-mastermind-row = Række { $row }
web-mastermind-narrowing = Koder tilbage
web-mastermind-narrowing-note = Hvor mange koder der passede til svarene efter hver række, på en logaritmisk skala.
web-mastermind-losses = Sammenlignet med det bedste gæt
web-mastermind-losses-note = Hvor mange ekstra gæt hvert valg koster i gennemsnit. Held tæller ikke.
web-mastermind-better = Bedre

web-mastermind-averages = Gæt pr. kode i gennemsnit
web-mastermind-side = { $name } ({ $codes } { $codes ->
    [one] kode
    *[other] koder
    })
web-mastermind-keys-code = Eller tast pindenes tegn, og tryk Enter.
web-mastermind-keys-clue = Eller tast to cifre, sorte og hvide, og tryk Enter.
web-mastermind-keys-ten = Ti sorte er 10 0.
