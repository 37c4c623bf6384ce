web-yatzy-whole-pad = Alle
web-yatzy-write-in = Skriv poeng på { $box }
web-yatzy-cross-out = Stryk
web-yatzy-confirm-zero = Vil du stryke { $box }? Det gir 0 poeng.
web-yatzy-correct = { $name }: rett { $score } på { $box }
web-yatzy-correct-cue = Trykk på et tall på blokken for å rette det.
web-yatzy-correct-title = Rett på blokken
web-yatzy-correct-score = Rett tallet til
web-yatzy-move-to = Flytt det til
web-yatzy-exchange-with = Bytt om med
web-yatzy-score-in = Hva gir det på { $box }?
web-yatzy-to-bonus = { $points } fra bonus
web-yatzy-bonus-earned = Bonusen er i boks!
web-yatzy-bonus-missed = Bonusen kan ikke nås

web-yatzy-dice = Terninger
web-yatzy-round = Runde
web-yatzy-is-playing = spiller
web-yatzy-step-roll = Din tur
web-yatzy-step-hold = Spar terninger, eller velg rute
web-yatzy-step-score = Velg en rute
web-yatzy-step-enter = Kast, og tast inn terningene
web-yatzy-step-final = Tast inn det du endte med, eller trykk på en rute
web-yatzy-hold = Spar terning { $place }, som viser { $face }
web-yatzy-roll = Kast
web-yatzy-rolls-left = { $rolls ->
    [0] ingen kast igjen
    *[other] { $rolls } kast igjen
    }
web-yatzy-roll-by-roll = Kast for kast

web-yatzy-hint = Tips
web-yatzy-coach = Trener
web-yatzy-coach-watches = Treneren følger med og kommenterer hvert valg.
web-yatzy-solving = Regner ut perfekt spill. Bare spill videre imens.
web-yatzy-costs = Stolpene viser hvor mange poeng hvert valg koster i forhold til det beste. Trykk på ett av dem for å velge det.
web-yatzy-other-plays = De andre valgene ({ $count })
web-yatzy-best = Best
web-yatzy-keep = Spar
web-yatzy-odds = Sjanser i denne turen

web-yatzy-outlook = Hvor hver spiller var på vei: sluttsummen perfekt spill ville gitt i snitt
web-yatzy-term-expected = Forventet
web-yatzy-term-luck = Flaks
web-yatzy-term-mistakes = Feil
web-yatzy-term-score = Resultat
web-yatzy-unrecorded = Ikke alle kast ble notert.
web-yatzy-costliest = De dyreste valgene
web-yatzy-other-mistakes = Mindre feil ({ $count })
web-yatzy-what-was-better = Hva hadde vært bedre?
web-yatzy-try-again = Prøv igjen
web-yatzy-keep-and-roll = Spar disse, kast resten
web-yatzy-turn-by-turn = Tur for tur
web-yatzy-latest-turns = Siste turer
web-yatzy-every-roll = Alle kast
