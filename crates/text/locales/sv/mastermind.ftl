mastermind-board = { $pegs } { $pegs ->
    [one] pinne
    *[other] pinnar
    }, { $colours } färger{ $repeats ->
    [no] , utan upprepningar
    *[yes] { "" }
    }
mastermind-rules = { $board }, { $guesses } { $guesses ->
    [one] gissning
    *[other] gissningar
    }
mastermind-rule-pegs = Pinnar
mastermind-rule-colours = Färger
mastermind-rule-no-repeats = Ingen färg två gånger
mastermind-rule-max-guesses = Gissningar
mastermind-rule-max-guesses-open = Pinnar plus färger, minst 10
mastermind-clue = { $black } { $black ->
    [one] svart
    *[other] svarta
    }, { $white } { $white ->
    [one] vit
    *[other] vita
    }

mastermind-how-code = Kodmakaren gömmer en kod med { $pegs } { $pegs ->
    [one] pinne
    *[other] pinnar
    }, och kodknäckaren försöker hitta den. Färgerna skrivs { $colours }. { $repeats ->
    [no] Ingen färg får användas två gånger, varken i koden eller i en gissning.
    *[yes] En färg får användas flera gånger.
    }
mastermind-how-clues = Varje gissning får en ledtråd: en svart markering för varje pinne med rätt färg på rätt plats och en vit för varje pinne med rätt färg på fel plats. Ingen pinne räknas två gånger, och markeringarna säger inte vilka pinnar de gäller.
mastermind-how-end = Koden är knäckt när en gissning får { $pegs } { $pegs ->
    [one] svart
    *[other] svarta
    }. Kodknäckaren har { $guesses } { $guesses ->
    [one] gissning
    *[other] gissningar
    }, och ju färre som går åt, desto bättre. En oknäckt kod räknas som en gissning mer än gränsen.

mastermind-secret-drawn = En slumpad kod är gömd.
mastermind-secret-typed = { $name } har gömt en kod. Ledtrådarna kommer av sig själva.
mastermind-secret-in-mind = { $name } tänker på en kod och ger ledtrådarna själv.
mastermind-guessed = { $name } gissar på { $guess }.
mastermind-answered = { $guess } får { $clue }.
mastermind-corrected = Rad { $row } ({ $guess }) är rättad från { $was } till { $clue }.
mastermind-wrong-clue = Rad { $row } ({ $guess }) fick { $was }, men skulle ha fått { $clue }.
mastermind-contradiction = Ingen kod stämmer med alla de här ledtrådarna.
mastermind-reveal-wanted = Koden knäcktes inte. { $name } ska visa den.
mastermind-code-was = { $ending } Koden var { $secret }.
mastermind-broken = { $name } knäckte koden på { $guesses } { $guesses ->
    [one] gissning
    *[other] gissningar
    }.
mastermind-out-of-guesses = { $name } har slut på gissningar.
mastermind-gave-up = { $name } gav upp.
mastermind-wrong-clues = Alla ledtrådar var inte rätt, så partiet räknas inte.
mastermind-abandoned = Partiet avbröts och räknas inte.

mastermind-suspects = { $count ->
    [0] Minst två ledtrådar är fel: en enda rättelse räcker inte för att någon kod ska stämma.
    [one] Om bara en ledtråd är fel är det den här:
    *[other] Om bara en ledtråd är fel är det någon av de här:
    }
mastermind-suspects-incomplete = { $count ->
    [0] Sökningen efter den felaktiga ledtråden avbröts och hittade inget på de senaste raderna. Jämför ledtrådarna med koden.
    *[other] Sökningen efter den felaktiga ledtråden avbröts, så rader före de nämnda kan också vara fel.
    }
mastermind-suspect = Rad { $row } ({ $guess }) fick { $given } men kunde vara { $clues }{ $more ->
    [0] { "" }
    *[other] { " " }eller { $more } till
    }.

mastermind-error-pegs-out-of-range = En kod har 1 till { $max } pinnar.
mastermind-error-colours-out-of-range = Ett bräde har { $min } till { $max } färger.
mastermind-error-too-few-colours = Utan upprepningar kräver { $pegs } pinnar minst { $pegs } färger.
mastermind-error-limit-out-of-range = Gränsen ska vara 1 till { $max } gissningar.
mastermind-error-wrong-seat-count = Mastermind har en eller två spelare: en kodknäckare och eventuellt en kodmakare.
mastermind-error-wrong-length = En kod har { $pegs } { $pegs ->
    [one] pinne
    *[other] pinnar
    }, inte { $given }.
mastermind-error-no-such-colour = Använd bara de här färgerna: { $colours }.
mastermind-error-repeated-colour = Det här spelet är utan upprepningar: använd varje färg högst en gång.
mastermind-error-unreadable-clue = En ledtråd är två tal, först svarta och sedan vita, till exempel 1,2.
mastermind-error-too-many-marks = Svarta och vita är tillsammans högst { $pegs }, en för varje pinne.
mastermind-error-lone-white = { $black } { $black ->
    [one] svart
    *[other] svarta
    } och 1 vit är omöjligt: den sista pinnen har ingen annan plats.
mastermind-error-no-such-row = Rad { $row } har ingen ledtråd att rätta.
mastermind-error-too-many-rows = Ett parti har högst { $max } rader.
mastermind-error-no-code-fits = { mastermind-contradiction }
mastermind-error-only-breaker = Det får bara kodknäckaren göra.
mastermind-error-only-maker = Det får bara kodmakaren göra.
mastermind-error-not-now = Det går inte i det här läget av partiet.
mastermind-error-game-over = Partiet är slut.
mastermind-error-impossible-position = Raderna och den hemliga koden hör inte ihop.

mastermind-colour-1 = röd
mastermind-colour-2 = blå
mastermind-colour-3 = grön
mastermind-colour-4 = gul
mastermind-colour-5 = lila
mastermind-colour-6 = orange
mastermind-colour-7 = turkos
mastermind-colour-8 = rosa
mastermind-colour-9 = brun
mastermind-colour-10 = grå
mastermind-colour-11 = lime
mastermind-colour-12 = marinblå
