yatzy-play-keep = Spar { $dice }
yatzy-play-keep-nothing = Kast alle terningene på nytt
yatzy-play-score = Skriv { $score } på { $box }
yatzy-play-cross-out = Stryk { $box }

yatzy-coach-hint = Best: { $play }. Da kan du i snitt regne med { $expected } poeng til.
yatzy-coach-mistake = «{ $chosen }» koster i snitt { $cost } poeng. «{ $best }» hadde vært bedre.
yatzy-coach-best = «{ $chosen }» er det beste valget.
yatzy-coach-nearly-best = «{ $chosen }» er så å si like godt som «{ $best }».
yatzy-coach-opponents = Treneren spiller for flest poeng, ikke for størst sjanse til å vinne.
yatzy-coach-odds = Sjansen for å klare hver rute i denne turen, hvis du bare går for den. En rute over streken regnes som klart med { $par } av samme slag.
yatzy-coach-situation = { $dice } { $rolls ->
    [0] uten flere kast
    *[other] med { $rolls } kast igjen
    }

yatzy-verdict-round = Runde { $round } ({ $situation }): { $verdict }
yatzy-verdict-sum = Forventet { $expected } { $sign } flaks { $luck } − feil { $mistakes } = { $score }
yatzy-verdict-flawless = Ingen av valgene var feil.
yatzy-verdict-count = { $mistakes } av { $decisions } valg kostet poeng.
yatzy-verdict-unrecorded = I { $turns } { $turns ->
    [one] tur
    *[other] turer
    } ble ikke alle kast notert. Eventuelle feil i dem regnes som flaks.
yatzy-verdict-partial = Spillets historikk begynner midt i spillet, og det gjør gjennomgangen også.
