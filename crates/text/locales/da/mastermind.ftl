mastermind-board = { $pegs } { $pegs ->
    [one] pind
    *[other] pinde
    }, { $colours } farver{ $repeats ->
    [no] , uden gentagelser
    *[yes] { "" }
    }
mastermind-rules = { $board }, { $guesses } gæt
mastermind-rule-pegs = Pinde
mastermind-rule-colours = Farver
mastermind-rule-no-repeats = Ingen farve to gange
mastermind-rule-max-guesses = Gæt
mastermind-rule-max-guesses-open = Pinde plus farver, mindst 10
mastermind-clue = { $black } { $black ->
    [one] sort
    *[other] sorte
    }, { $white } { $white ->
    [one] hvid
    *[other] hvide
    }

mastermind-how-code = Kodestilleren skjuler en kode på { $pegs } { $pegs ->
    [one] pind
    *[other] pinde
    }, og kodebryderen prøver at finde den. Farverne skrives { $colours }. { $repeats ->
    [no] Ingen farve må bruges to gange, hverken i koden eller i et gæt.
    *[yes] En farve må gerne bruges flere gange.
    }
mastermind-how-clues = Hvert gæt får et svar: en sort markering for hver pind med rigtig farve på rigtig plads og en hvid for hver pind med rigtig farve på forkert plads. Ingen pind tæller to gange, og markeringerne siger ikke, hvilke pinde de gælder.
mastermind-how-end = Koden er knækket, når et gæt får { $pegs } { $pegs ->
    [one] sort
    *[other] sorte
    }. Kodebryderen har { $guesses } gæt, og jo færre der bruges, jo bedre. En kode, der ikke bliver knækket, tæller som ét gæt mere end grænsen.

mastermind-secret-drawn = En tilfældig kode er skjult.
mastermind-secret-typed = { $name } har skjult en kode. Svarene kommer af sig selv.
mastermind-secret-in-mind = { $name } tænker på en kode og giver selv svarene.
mastermind-guessed = { $name } gætter på { $guess }.
mastermind-answered = { $guess } får { $clue }.
mastermind-corrected = Række { $row } ({ $guess }) er rettet fra { $was } til { $clue }.
mastermind-wrong-clue = Række { $row } ({ $guess }) fik { $was }, men skulle have haft { $clue }.
mastermind-contradiction = Ingen kode passer til alle disse svar.
mastermind-reveal-wanted = Koden blev ikke knækket. { $name } skal vise den.
mastermind-code-was = { $ending } Koden var { $secret }.
mastermind-broken = { $name } knækkede koden på { $guesses } gæt.
mastermind-out-of-guesses = { $name } har ikke flere gæt.
mastermind-gave-up = { $name } gav op.
mastermind-wrong-clues = Ikke alle svar var rigtige, så spillet tæller ikke.
mastermind-abandoned = Spillet blev afbrudt og tæller ikke.

mastermind-suspects = { $count ->
    [0] Mindst to svar er forkerte: Én rettelse er ikke nok til, at en kode passer.
    [one] Hvis kun ét svar er forkert, er det dette:
    *[other] Hvis kun ét svar er forkert, er det et af disse:
    }
mastermind-suspects-incomplete = { $count ->
    [0] Søgningen efter det forkerte svar blev afbrudt og fandt intet i de seneste rækker. Sammenlign svarene med koden.
    *[other] Søgningen efter det forkerte svar blev afbrudt, så rækker før de nævnte kan også være forkerte.
    }
mastermind-suspect = Række { $row } ({ $guess }) fik { $given }, men kunne være { $clues }{ $more ->
    [0] { "" }
    *[other] { " " }eller { $more } til
    }.

mastermind-error-pegs-out-of-range = En kode har 1 til { $max } pinde.
mastermind-error-colours-out-of-range = Et bræt har { $min } til { $max } farver.
mastermind-error-too-few-colours = Uden gentagelser kræver { $pegs } pinde mindst { $pegs } farver.
mastermind-error-limit-out-of-range = Grænsen skal være 1 til { $max } gæt.
mastermind-error-wrong-seat-count = Mastermind har en eller to spillere: en kodebryder og eventuelt en kodestiller.
mastermind-error-wrong-length = En kode har { $pegs } { $pegs ->
    [one] pind
    *[other] pinde
    }, ikke { $given }.
mastermind-error-no-such-colour = Brug kun disse farver: { $colours }.
mastermind-error-repeated-colour = Dette spil er uden gentagelser: Brug hver farve højst én gang.
mastermind-error-unreadable-clue = Et svar er to tal, først sorte og så hvide, for eksempel 1,2.
mastermind-error-too-many-marks = Sorte og hvide er tilsammen højst { $pegs }, én for hver pind.
mastermind-error-lone-white = { $black } { $black ->
    [one] sort
    *[other] sorte
    } og 1 hvid kan ikke lade sig gøre: Den sidste pind har ingen anden plads.
mastermind-error-no-such-row = Række { $row } har ikke noget svar at rette.
mastermind-error-too-many-rows = Et spil har højst { $max } rækker.
mastermind-error-no-code-fits = { mastermind-contradiction }
mastermind-error-only-breaker = Det må kun kodebryderen.
mastermind-error-only-maker = Det må kun kodestilleren.
mastermind-error-not-now = Det kan man ikke på dette tidspunkt i spillet.
mastermind-error-game-over = Spillet er slut.
mastermind-error-impossible-position = Rækkerne og den hemmelige kode hører ikke sammen.

mastermind-colour-1 = rød
mastermind-colour-2 = blå
mastermind-colour-3 = grøn
mastermind-colour-4 = gul
mastermind-colour-5 = lilla
mastermind-colour-6 = orange
mastermind-colour-7 = turkis
mastermind-colour-8 = lyserød
mastermind-colour-9 = brun
mastermind-colour-10 = grå
mastermind-colour-11 = lime
mastermind-colour-12 = mørkeblå
