yatzy-play-keep = Hold { $dice }
yatzy-play-keep-nothing = Slå alle terningerne om
yatzy-play-score = Skriv { $score } i { $box }
yatzy-play-cross-out = Streg { $box }

yatzy-coach-hint = Bedst: { $play }. Så kan du i gennemsnit regne med { $expected } point mere.
yatzy-coach-mistake = »{ $chosen }« koster i gennemsnit { $cost } point. »{ $best }« havde været bedre.
yatzy-coach-best = »{ $chosen }« er det bedste valg.
yatzy-coach-nearly-best = »{ $chosen }« er stort set lige så godt som »{ $best }«.
yatzy-coach-opponents = Træneren spiller efter flest point, ikke efter den største chance for at vinde.
yatzy-coach-odds = Chancen for at klare hvert felt i denne tur, hvis du kun går efter det. Et af de øverste felter er klaret med { $par } af slagsen.
yatzy-coach-situation = { $dice } { $rolls ->
    [0] uden flere slag
    *[other] med { $rolls } slag tilbage
    }

yatzy-verdict-round = Runde { $round } ({ $situation }): { $verdict }
yatzy-verdict-sum = Forventet { $expected } { $sign } held { $luck } − fejl { $mistakes } = { $score }
yatzy-verdict-flawless = Ingen af valgene var en fejl.
yatzy-verdict-count = { $mistakes } af { $decisions } valg kostede point.
yatzy-verdict-unrecorded = I { $turns } { $turns ->
    [one] tur
    *[other] ture
    } blev ikke alle slag noteret. Eventuelle fejl i dem tæller som held.
yatzy-verdict-partial = Spillets historik begynder midt i spillet, og det gør gennemgangen også.
