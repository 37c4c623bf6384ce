mastermind-remaining = { $count ->
    [one] Kun én kode
    *[other] { $count } koder
    } passer til svarene.
mastermind-remaining-about = Omkring { $count } koder passer til svarene.

mastermind-hint = Prøv { $guess }.
mastermind-hint-probe = Prøv { $guess }, et prøvegæt: Det kan ikke være koden, men svaret røber mest.
mastermind-hint-certain = Koden må være { $guess }.
mastermind-hint-guesses = Perfekt spil kræver i snit { $guesses } gæt mere.
mastermind-hint-left = I snit vil { $left } koder passe bagefter.
mastermind-method-optimal = bevist bedst
mastermind-method-look-ahead = bedst, når man regner frem
mastermind-method-sampled = bedst i en stikprøve

mastermind-verdict-best = bedst
mastermind-verdict-good = godt
mastermind-verdict-fair = middel
mastermind-verdict-weak = svagt
mastermind-judged-best = { $guess } var lige så godt som det bedste gæt.
mastermind-judged-only-code = { $guess } var den eneste kode, der var tilbage.
mastermind-judged-best-found = { $guess } var lige så godt som det bedste gæt, træneren fandt.
mastermind-judged-worse = { $guess } koster i snit { $loss } gæt mere end { $best }.
mastermind-judged-worse-estimate = { $guess } koster i snit anslået { $loss } gæt mere end { $best }.
mastermind-judged-ruled-out = Det kunne ikke være koden: Svaret i række { $row } udelukkede det.
mastermind-judged-probe = Det var et godt prøvegæt: Række { $row } udelukkede det, men svaret kunne røbe meget.
mastermind-review-empty = Der er ingen gæt at gennemgå.
mastermind-review-flawless = Hvert gæt var lige så godt som det bedste. Resten var held eller uheld.
mastermind-review-loss = I forhold til de bedste gæt kostede disse i snit { $loss } gæt, mest i række { $row }. Resten var held eller uheld.

mastermind-solve-error-board-too-large = Dette bræt har { $codes } koder, og højst { $max } kan listes. Spil, advise og simulate virker på alle brætter.
mastermind-solve-error-bad-first-guess = Det første gæt er ikke en kode på dette bræt. { $cause }
mastermind-solve-error-limit-not-met = Denne strategi kan ikke knække alle koder på højst { $guesses } gæt.
