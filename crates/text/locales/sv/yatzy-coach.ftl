yatzy-play-keep = Spara { $dice }
yatzy-play-keep-nothing = Slå om alla tärningar
yatzy-play-score = Skriv { $score } på { $box }
yatzy-play-cross-out = Stryk { $box }

yatzy-coach-hint = Bäst: { $play }. Då kan du i snitt räkna med { $expected } poäng till.
yatzy-coach-mistake = ”{ $chosen }” kostar i snitt { $cost } poäng. ”{ $best }” hade varit bättre.
yatzy-coach-best = ”{ $chosen }” är det bästa valet.
yatzy-coach-nearly-best = ”{ $chosen }” är i stort sett lika bra som ”{ $best }”.
yatzy-coach-opponents = Tränaren spelar för flest poäng, inte för störst chans att vinna.
yatzy-coach-odds = Chansen att klara varje ruta den här turen, om du bara satsar på den. En övre ruta är klarad med { $par } av sorten.
yatzy-coach-situation = { $dice } { $rolls ->
    [0] utan fler slag
    *[other] med { $rolls } slag kvar
    }

yatzy-verdict-round = Omgång { $round } ({ $situation }): { $verdict }
yatzy-verdict-sum = Förväntat { $expected } { $sign } tur { $luck } − misstag { $mistakes } = { $score }
yatzy-verdict-flawless = Inget av valen var ett misstag.
yatzy-verdict-count = { $mistakes } av { $decisions } val kostade poäng.
yatzy-verdict-unrecorded = I { $turns } { $turns ->
    [one] omgång
    *[other] omgångar
    } noterades inte alla slag. Eventuella misstag i dem räknas som tur.
yatzy-verdict-partial = Spelets historik börjar mitt i spelet, och det gör genomgången också.
