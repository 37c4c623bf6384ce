mastermind-board = { $pegs } { $pegs ->
    [one] pinne
    *[other] pinner
    }, { $colours } farger{ $repeats ->
    [no] , uten gjentakelser
    *[yes] { "" }
    }
mastermind-rules = { $board }, { $guesses } forsøk
mastermind-rule-pegs = Pinner
mastermind-rule-colours = Farger
mastermind-rule-no-repeats = Ingen farge to ganger
mastermind-rule-max-guesses = Forsøk
mastermind-rule-max-guesses-open = Pinner pluss farger, minst 10
mastermind-clue = { $black } { $black ->
    [one] svart
    *[other] svarte
    }, { $white } { $white ->
    [one] hvit
    *[other] hvite
    }

mastermind-how-code = Kodemakeren skjuler en kode på { $pegs } { $pegs ->
    [one] pinne
    *[other] pinner
    }, og kodeknekkeren prøver å finne den. Fargene skrives { $colours }. { $repeats ->
    [no] Ingen farge kan brukes to ganger, verken i koden eller i et forsøk.
    *[yes] En farge kan brukes flere ganger.
    }
mastermind-how-clues = Hvert forsøk får et svar: et svart merke for hver pinne med riktig farge på riktig plass og et hvitt for hver pinne med riktig farge på feil plass. Ingen pinne teller to ganger, og merkene sier ikke hvilke pinner de gjelder.
mastermind-how-end = Koden er knekt når et forsøk får { $pegs } { $pegs ->
    [one] svart
    *[other] svarte
    }. Kodeknekkeren har { $guesses } forsøk, og jo færre som brukes, jo bedre. En kode som ikke blir knekt, teller som ett forsøk mer enn grensen.

mastermind-secret-drawn = En tilfeldig kode er skjult.
mastermind-secret-typed = { $name } har skjult en kode. Svarene kommer av seg selv.
mastermind-secret-in-mind = { $name } tenker på en kode og gir svarene selv.
mastermind-guessed = { $name } gjetter { $guess }.
mastermind-answered = { $guess } får { $clue }.
mastermind-corrected = Rad { $row } ({ $guess }) er rettet fra { $was } til { $clue }.
mastermind-wrong-clue = Rad { $row } ({ $guess }) fikk { $was }, men skulle hatt { $clue }.
mastermind-contradiction = Ingen kode passer til alle disse svarene.
mastermind-reveal-wanted = Koden ble ikke knekt. { $name } må vise den.
mastermind-code-was = { $ending } Koden var { $secret }.
mastermind-broken = { $name } knekte koden på { $guesses } forsøk.
mastermind-out-of-guesses = { $name } har ikke flere forsøk.
mastermind-gave-up = { $name } ga opp.
mastermind-wrong-clues = Ikke alle svarene var riktige, så spillet teller ikke.
mastermind-abandoned = Spillet ble avbrutt og teller ikke.

mastermind-suspects = { $count ->
    [0] Minst to svar er feil: Én rettelse er ikke nok til at en kode passer.
    [one] Hvis bare ett svar er feil, er det dette:
    *[other] Hvis bare ett svar er feil, er det ett av disse:
    }
mastermind-suspects-incomplete = { $count ->
    [0] Søket etter det gale svaret ble avbrutt og fant ingenting i de siste radene. Sammenlign svarene med koden.
    *[other] Søket etter det gale svaret ble avbrutt, så rader før de nevnte kan også være feil.
    }
mastermind-suspect = Rad { $row } ({ $guess }) fikk { $given }, men kunne vært { $clues }{ $more ->
    [0] { "" }
    *[other] { " " }eller { $more } til
    }.

mastermind-error-pegs-out-of-range = En kode har 1 til { $max } pinner.
mastermind-error-colours-out-of-range = Et brett har { $min } til { $max } farger.
mastermind-error-too-few-colours = Uten gjentakelser krever { $pegs } pinner minst { $pegs } farger.
mastermind-error-limit-out-of-range = Grensen må være 1 til { $max } forsøk.
mastermind-error-wrong-seat-count = Mastermind har én eller to spillere: en kodeknekker og eventuelt en kodemaker.
mastermind-error-wrong-length = En kode har { $pegs } { $pegs ->
    [one] pinne
    *[other] pinner
    }, ikke { $given }.
mastermind-error-no-such-colour = Bruk bare disse fargene: { $colours }.
mastermind-error-repeated-colour = Dette spillet er uten gjentakelser: Bruk hver farge høyst én gang.
mastermind-error-unreadable-clue = Et svar er to tall, først svarte og så hvite, for eksempel 1,2.
mastermind-error-too-many-marks = Svarte og hvite er til sammen høyst { $pegs }, én for hver pinne.
mastermind-error-lone-white = { $black } { $black ->
    [one] svart
    *[other] svarte
    } og 1 hvit er umulig: Den siste pinnen har ingen annen plass.
mastermind-error-no-such-row = Rad { $row } har ikke noe svar å rette.
mastermind-error-too-many-rows = Et spill har høyst { $max } rader.
mastermind-error-no-code-fits = { mastermind-contradiction }
mastermind-error-only-breaker = Det kan bare kodeknekkeren gjøre.
mastermind-error-only-maker = Det kan bare kodemakeren gjøre.
mastermind-error-not-now = Det går ikke på dette tidspunktet i spillet.
mastermind-error-game-over = Spillet er slutt.
mastermind-error-impossible-position = Radene og den hemmelige koden hører ikke sammen.

mastermind-colour-1 = rød
mastermind-colour-2 = blå
mastermind-colour-3 = grønn
mastermind-colour-4 = gul
mastermind-colour-5 = lilla
mastermind-colour-6 = oransje
mastermind-colour-7 = turkis
mastermind-colour-8 = rosa
mastermind-colour-9 = brun
mastermind-colour-10 = grå
mastermind-colour-11 = lime
mastermind-colour-12 = marineblå
