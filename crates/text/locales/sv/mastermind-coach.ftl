mastermind-remaining = { $count ->
    [one] Bara en kod
    *[other] { $count } koder
    } stämmer med ledtrådarna.
mastermind-remaining-about = Ungefär { $count } koder stämmer med ledtrådarna.

mastermind-hint = Pröva { $guess }.
mastermind-hint-probe = Pröva { $guess }, en trevare: det kan inte vara koden, men ledtråden avslöjar mest.
mastermind-hint-certain = Koden måste vara { $guess }.
mastermind-hint-guesses = Perfekt spel kräver i snitt { $guesses } gissningar till.
mastermind-hint-left = I snitt kommer { $left } koder att stämma efteråt.
mastermind-method-optimal = bevisat bäst
mastermind-method-look-ahead = bäst om man räknar framåt
mastermind-method-sampled = bäst i ett stickprov

mastermind-verdict-best = bäst
mastermind-verdict-good = bra
mastermind-verdict-fair = hyfsad
mastermind-verdict-weak = svag
mastermind-judged-best = { $guess } var lika bra som den bästa gissningen.
mastermind-judged-only-code = { $guess } var den enda kod som var kvar.
mastermind-judged-best-found = { $guess } var lika bra som den bästa gissning som tränaren hittade.
mastermind-judged-worse = { $guess } kostar i snitt { $loss } gissningar mer än { $best }.
mastermind-judged-worse-estimate = { $guess } kostar i snitt uppskattningsvis { $loss } gissningar mer än { $best }.
mastermind-judged-ruled-out = Den kunde inte vara koden: ledtråden på rad { $row } uteslöt den.
mastermind-judged-probe = Det var en bra trevare: rad { $row } uteslöt den, men ledtråden kunde avslöja mycket.
mastermind-review-empty = Det finns ingen gissning att gå igenom.
mastermind-review-flawless = Varje gissning var lika bra som den bästa. Resten var tur eller otur.
mastermind-review-loss = Jämfört med de bästa gissningarna kostade de här i snitt { $loss } gissningar, mest på rad { $row }. Resten var tur eller otur.

mastermind-solve-error-board-too-large = Det här brädet har { $codes } koder, och högst { $max } kan listas. Spel, advise och simulate fungerar på alla bräden.
mastermind-solve-error-bad-first-guess = Den första gissningen är inte en kod på det här brädet. { $cause }
mastermind-solve-error-limit-not-met = Den här strategin kan inte knäcka alla koder på högst { $guesses } { $guesses ->
    [one] gissning
    *[other] gissningar
    }.
