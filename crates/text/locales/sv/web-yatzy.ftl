web-yatzy-whole-pad = Alla
web-yatzy-write-in = Skriv på { $box }
web-yatzy-cross-out = Stryk
web-yatzy-confirm-zero = Vill du stryka { $box }? Det ger 0 poäng.
web-yatzy-correct = { $name }: rätta { $score } på { $box }
web-yatzy-correct-cue = Tryck på ett tal i protokollet för att rätta det.
web-yatzy-correct-title = Rätta protokollet
web-yatzy-correct-score = Ändra poängen till
web-yatzy-move-to = Flytta den till
web-yatzy-exchange-with = Byt plats med
web-yatzy-score-in = Vad ger det på { $box }?
web-yatzy-to-bonus = { $points } kvar till bonus
web-yatzy-bonus-earned = Bonusen är i hamn!
web-yatzy-bonus-missed = Bonusen går inte att nå

web-yatzy-dice = Tärningar
web-yatzy-round = Omgång
web-yatzy-is-playing = spelar
web-yatzy-step-roll = Din tur
web-yatzy-step-hold = Spara tärningar eller välj ruta
web-yatzy-step-score = Välj en ruta
web-yatzy-step-enter = Slå och knappa in tärningarna
web-yatzy-step-final = Knappa in det du fick eller tryck på en ruta
web-yatzy-hold = Spara tärning { $place }, som visar { $face }
web-yatzy-roll = Slå
web-yatzy-rolls-left = { $rolls ->
    [0] inga slag kvar
    *[other] { $rolls } slag kvar
    }
web-yatzy-roll-by-roll = Slag för slag

web-yatzy-hint = Tips
web-yatzy-coach = Tränare
web-yatzy-coach-watches = Tränaren tittar på och kommenterar varje val.
web-yatzy-solving = Räknar ut perfekt spel. Spela vidare under tiden.
web-yatzy-costs = Staplarna visar hur många poäng varje val kostar jämfört med det bästa. Tryck på ett av dem för att välja det.
web-yatzy-other-plays = Övriga val ({ $count })
web-yatzy-best = Bäst
web-yatzy-keep = Spara
web-yatzy-odds = Chanser den här turen

web-yatzy-outlook = Vart varje spelare var på väg: slutsumman som perfekt spel skulle ge i snitt
web-yatzy-term-expected = Förväntat
web-yatzy-term-luck = Tur
web-yatzy-term-mistakes = Misstag
web-yatzy-term-score = Resultat
web-yatzy-unrecorded = Alla slag noterades inte.
web-yatzy-costliest = De dyraste valen
web-yatzy-other-mistakes = Mindre misstag ({ $count })
web-yatzy-what-was-better = Vad hade varit bättre?
web-yatzy-try-again = Försök igen
web-yatzy-keep-and-roll = Spara dessa, slå om resten
web-yatzy-turn-by-turn = Omgång för omgång
web-yatzy-latest-turns = Senast ifyllt
web-yatzy-every-roll = Alla slag
