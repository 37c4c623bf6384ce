web-mastermind-breaker = Knekker koden
web-mastermind-maker = Lager koden
web-mastermind-guesses = { $number } { $count ->
    *[other] forsøk
    }

web-mastermind-board = Brettet
web-mastermind-the-code = Koden
web-mastermind-see-own-code = Se koden min
web-mastermind-copy = Start med dette forsøket
web-mastermind-probe = Prøveskudd: rad { $row } utelukker det
web-mastermind-ruled-out = Kan ikke være koden: rad { $row } utelukker det
web-mastermind-correct = Rett rad { $row }
web-mastermind-could-be = Feil? Det kunne vært
web-mastermind-should-be = Riktig svar var

web-mastermind-next = Neste trekk
web-mastermind-do-make = Lag en hemmelig kode
web-mastermind-do-guess = Velg pinnene dine
web-mastermind-do-answer = Hvor nær er dette forsøket?
web-mastermind-do-mend = Ingen kode passer til alle svarene dine
web-mastermind-do-reveal = Koden din holdt. Vis den!
web-mastermind-wait-make = lager en kode
web-mastermind-wait-guess = tenker
web-mastermind-wait-answer = gir svaret
web-mastermind-wait-mend = har svart feil og retter det
web-mastermind-wait-reveal = viser koden
web-mastermind-hide = Skjul koden
web-mastermind-unmask = Vis
web-mastermind-keep-in-mind = Jeg husker den og svarer selv
web-mastermind-guess = Gjett
web-mastermind-reuse = Velg pinner, eller trykk på en rad for å bruke den igjen
web-mastermind-fill = Fyll opp
web-mastermind-mark-black = Svarte: riktig farge, riktig plass
web-mastermind-mark-white = Hvite: riktig farge, feil plass
web-mastermind-give-clue = Gi svaret
web-mastermind-how-to-mend = Trykk på et svar på brettet for å rette det, eller tast inn koden din.
web-mastermind-type-code = Tast inn koden
web-mastermind-type-help = Koden forblir skjult. Feil svar blir rettet, og resten kommer av seg selv.
web-mastermind-play-on = Spill videre
web-mastermind-sure-secret = { $count ->
    [one] Med den koden var svaret ditt i rad { $rows } feil, og det blir rettet for godt.
    *[other] Med den koden var svarene dine i rad { $rows } feil, og de blir rettet for godt.
    } Er koden riktig?
web-mastermind-reveal-help = Det avslutter spillet og viser de riktige svarene.
web-mastermind-show = Vis koden
web-mastermind-left = { $guesses } forsøk igjen.
web-mastermind-end-give-up = Gi opp
web-mastermind-confirm-give-up = Vil du gi opp og se koden? Den teller som ikke knekt.
web-mastermind-end-abandon = Avbryt spillet
web-mastermind-confirm-abandon = Vil du avbryte spillet? Det teller ikke.

web-mastermind-hint = Tips
web-mastermind-fit-now = Koder som passer nå
web-mastermind-fit-after = Etterpå, i snitt
web-mastermind-use-hint = Bruk disse pinnene
web-mastermind-start = Ved start
web-mastermind-row = Rad { $row }
web-mastermind-narrowing = Koder igjen
web-mastermind-narrowing-note = Hvor mange koder som passet til svarene etter hver rad, på en logaritmisk skala.
web-mastermind-losses = Sammenlignet med det beste forsøket
web-mastermind-losses-note = Hvor mange ekstra forsøk hvert valg koster i snitt. Flaks teller ikke.
web-mastermind-better = Bedre

web-mastermind-averages = Forsøk per kode i snitt
web-mastermind-side = { $name } ({ $codes } { $codes ->
    [one] kode
    *[other] koder
    })
web-mastermind-keys-code = Eller tast pinnenes tegn, og trykk Enter.
web-mastermind-keys-clue = Eller tast to sifre, svarte og hvite, og trykk Enter.
web-mastermind-keys-ten = Ti svarte er 10 0.
