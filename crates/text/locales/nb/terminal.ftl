term-yes = ja
term-no = nei
term-done = ferdig
term-back = tilbake
term-choice = Ditt valg
term-sure = Er du sikker?
term-menu-help = Skriv nummeret eller navnet på et av valgene.
term-not-text = Det er ikke tekst i UTF-8.
term-long-line = Et svar er på høyst { $max } byte.

term-which-game = Hvilket spill?
term-about-yatzy = Terninger og poengblokk, for 1 til 8
term-about-matador = Gater, hus og handel, for 2 til 6
term-about-mastermind = Lag en kode eller knekk en, for 1 eller 2

term-resume = Fortsett: { $players }
term-new-game = Nytt spill
term-forget = { $count ->
    [one] Glem det spillet
    *[other] Glem de spillene
    }
term-same-players = { $players } spilte sist. De samme igjen?
term-players-help = Hvem spiller? Skriv navnet på { $min } til { $max } spillere, eller «bot» for datamaskinen.
term-player = Spiller { $seat }
term-your-name = Navnet ditt
term-name-help = Skriv et navn. Resultatene lagres under det.
term-level = Hvor godt spiller boten?
term-bot = { $name } (bot, { $level })
term-reset-rules = Nullstill til vanlige regler
term-zero-for-none = { $rule } (0 for ubegrenset)
term-change-rule = Endre en regel
term-real-dice = Kaster dere egne terninger?

term-welcome = Enter velger svaret i [klammer], og ? gir hjelp. Hvert trekk lagres.
    Du kan også skrive: { $words }.
term-goodbye = Spillet er lagret. Fortsett det med: spillebord { $game } play
term-dice = { $count ->
    [one] 1 terning
    *[other] { $count } terninger
    } for { $name }
term-dice-help = Kast terningene og skriv hva de viser, for eksempel 3 5 eller 35.
term-taken-back = Angret:
term-coach-on = Treneren kommenterer nå feil. Resultatet merkes som oppnådd med tips.
term-coach-off = Treneren er slått av.
term-coach-says = Treneren: { $remark }

term-word-hint = tips
term-word-odds = odds
term-word-coach = trener
term-word-undo = angre
term-word-correct = rett
term-word-show = vis
term-word-rules = regler
term-word-save = lagre
term-word-load = åpne
term-word-help = hjelp
term-word-quit = avslutt
term-does-hint = Det beste trekket (resultatet merkes som oppnådd med tips)
term-does-odds = Sjansene akkurat nå (teller som tips)
term-does-coach = Kommentarer til feil, på eller av (teller som tips)
term-does-undo = Angre det siste som ble tastet inn
term-does-correct = Rett et tall på blokken, eller flytt det til en annen rute
term-does-show = Vis hele spillet
term-does-rules = Slik spiller man
term-does-save = Lagre spillet i en fil
term-does-load = Spill videre fra en fil
term-does-help = Denne hjelpen; ? gjør det samme
term-does-quit = Ta en pause; spillet kan fortsettes senere

term-save-as = Lagre som
term-load-from = Fil som skal åpnes
term-file-help = Skriv navnet på en fil, med mappe hvis den ikke ligger i denne.
term-overwrite = { $file } inneholder noe annet. Skal den overskrives?
term-saved = Lagret i { $file }.

term-again = Spill igjen
term-swap = Bytt roller
term-review = Gjennomgang
term-save = Lagre
term-load = Åpne
term-undo = Angre
term-correct = Rett et tall
term-quit = Avslutt
term-round = Runde
term-luck = Flaks
term-mistakes = Feil
term-best = best

stats-player = Spiller
stats-games = Spill
stats-wins = Seire
stats-mean = Snitt
stats-best = Rekord
stats-lost = Tapte poeng
stats-date = Dato
stats-score = Resultat
stats-place = Plass
stats-scores = Resultater, spill for spill
stats-points-lost = Poeng tapt på feil, spill for spill
stats-hinted = med tips
stats-bot = Bot ({ $level })
stats-none = Ingen spill er spilt ferdig ennå.
stats-none-for = Det finnes ingen resultater for { $name }.
stats-see-player = Legg til --player NAVN for å se spillene til én spiller.
term-hints = Tips er tillatt
term-unfinished = et spill kan fortsettes
term-saved-with-secret = Filen inneholder koden, så resultatet merkes som oppnådd med hjelp.
term-saved-in-part = Filen har plass til de siste { $steps } trekkene. Datamappen har alle.
