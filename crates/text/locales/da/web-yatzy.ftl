web-yatzy-whole-pad = Alle
web-yatzy-write-in = Skriv i { $box }
web-yatzy-cross-out = Streg feltet
web-yatzy-confirm-zero = Vil du strege { $box }? Det giver 0 point.
web-yatzy-correct = { $name }: ret { $score } i { $box }
web-yatzy-correct-cue = Tryk på et tal på blokken for at rette det.
web-yatzy-correct-title = Ret på blokken
web-yatzy-correct-score = Ret tallet til
web-yatzy-move-to = Flyt det til
web-yatzy-exchange-with = Byt om med
web-yatzy-score-in = Hvad giver det i { $box }?
web-yatzy-to-bonus = { $points } fra bonus
web-yatzy-bonus-earned = Bonussen er hjemme!
web-yatzy-bonus-missed = Bonussen kan ikke nås

web-yatzy-dice = Terninger
web-yatzy-round = Runde
web-yatzy-is-playing = spiller
web-yatzy-step-roll = Din tur
web-yatzy-step-hold = Hold terninger, eller vælg felt
web-yatzy-step-score = Vælg et felt
web-yatzy-step-enter = Slå, og tast terningerne ind
web-yatzy-step-final = Tast det, du endte med, eller tryk på et felt
web-yatzy-hold = Hold terning { $place }, der viser { $face }
web-yatzy-roll = Slå
web-yatzy-rolls-left = { $rolls ->
    [0] ingen slag tilbage
    *[other] { $rolls } slag tilbage
    }
web-yatzy-roll-by-roll = Slag for slag

web-yatzy-hint = Tip
web-yatzy-coach = Træner
web-yatzy-coach-watches = Træneren ser med og kommenterer hvert valg.
web-yatzy-solving = Regner det perfekte spil ud. Spil bare videre imens.
web-yatzy-costs = Bjælkerne viser, hvor mange point hvert valg koster i forhold til det bedste. Tryk på et af dem for at vælge det.
web-yatzy-other-plays = De andre valg ({ $count })
web-yatzy-best = Bedst
web-yatzy-keep = Hold
web-yatzy-odds = Chancer i denne tur

web-yatzy-outlook = Hvor hver spiller var på vej hen: det slutresultat, perfekt spil ville give i gennemsnit
web-yatzy-term-expected = Forventet
web-yatzy-term-luck = Held
web-yatzy-term-mistakes = Fejl
web-yatzy-term-score = Resultat
web-yatzy-unrecorded = Ikke alle slag blev noteret.
web-yatzy-costliest = De dyreste valg
web-yatzy-other-mistakes = Mindre fejl ({ $count })
web-yatzy-what-was-better = Hvad havde været bedre?
web-yatzy-try-again = Prøv igen
web-yatzy-keep-and-roll = Hold disse, slå resten om
web-yatzy-turn-by-turn = Tur for tur
web-yatzy-latest-turns = Seneste ture
web-yatzy-every-roll = Alle slag
