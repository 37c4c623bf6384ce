term-yes = ja
term-no = nej
term-done = klar
term-back = tillbaka
term-choice = Ditt val
term-sure = Är du säker?
term-menu-help = Skriv numret eller namnet på ett av alternativen.
term-not-text = Det är inte text i UTF-8.
term-long-line = Ett svar är högst { $max } byte.

term-which-game = Vilket spel?
term-about-yatzy = Tärningar och protokoll, för 1 till 8
term-about-matador = Gator, hus och affärer, för 2 till 6
term-about-mastermind = Gör en kod eller knäck en, för 1 eller 2

term-resume = Fortsätt: { $players }
term-new-game = Nytt parti
term-forget = { $count ->
    [one] Glöm det partiet
    *[other] Glöm de partierna
    }
term-same-players = { $players } spelade senast. Samma igen?
term-players-help = Vilka spelar? Skriv namnet på { $min } till { $max } spelare, eller ”bot” för datorn.
term-player = Spelare { $seat }
term-your-name = Ditt namn
term-name-help = Skriv ett namn. Resultaten sparas under det.
term-level = Hur bra spelar boten?
term-bot = { $name } (bot, { $level })
term-reset-rules = Återställ till vanliga regler
term-zero-for-none = { $rule } (0 för obegränsat)
term-change-rule = Ändra en regel
term-real-dice = Slår ni med egna tärningar?

term-welcome = Enter väljer svaret inom [klamrar], och ? ger hjälp. Varje drag sparas.
    Du kan också skriva: { $words }.
term-goodbye = Partiet är sparat. Fortsätt med: spillebord { $game } play
term-dice = { $count ->
    [one] 1 tärning
    *[other] { $count } tärningar
    } för { $name }
term-dice-help = Slå tärningarna och skriv vad de visar, till exempel 3 5 eller 35.
term-taken-back = Ångrat:
term-coach-on = Tränaren kommenterar nu misstag. Resultatet märks ”med tips”.
term-coach-off = Tränaren är avstängd.
term-coach-says = Tränaren: { $remark }

term-word-hint = tips
term-word-odds = odds
term-word-coach = tränare
term-word-undo = ångra
term-word-correct = rätta
term-word-show = visa
term-word-rules = regler
term-word-save = spara
term-word-load = öppna
term-word-help = hjälp
term-word-quit = avsluta
term-does-hint = Det bästa draget (resultatet märks ”med tips”)
term-does-odds = Chanserna just nu (räknas som tips)
term-does-coach = Kommentarer om misstag, på eller av (räknas som tips)
term-does-undo = Ångra den senaste inmatningen
term-does-correct = Ändra en poäng i protokollet, eller flytta den till en annan ruta
term-does-show = Visa hela partiet
term-does-rules = Så spelar man
term-does-save = Spara partiet i en fil
term-does-load = Spela vidare från en fil
term-does-help = Den här hjälpen; ? gör samma sak
term-does-quit = Ta en paus; partiet kan fortsätta senare

term-save-as = Spara som
term-load-from = Fil att öppna
term-file-help = Skriv namnet på en fil, med mapp om den inte ligger i den här.
term-overwrite = { $file } innehåller något annat. Ska den skrivas över?
term-saved = Sparat i { $file }.

term-again = Spela igen
term-swap = Byt roller
term-review = Genomgång
term-save = Spara
term-load = Öppna
term-undo = Ångra
term-correct = Rätta en poäng
term-quit = Avsluta
term-round = Omgång
term-luck = Tur
term-mistakes = Misstag
term-best = bäst

stats-player = Spelare
stats-games = Partier
stats-wins = Segrar
stats-mean = Snitt
stats-best = Rekord
stats-lost = Tappade poäng
stats-date = Datum
stats-score = Resultat
stats-place = Plats
stats-scores = Resultat, parti för parti
stats-points-lost = Poäng tappade på misstag, parti för parti
stats-hinted = med tips
stats-bot = Bot ({ $level })
stats-none = Inget parti är färdigspelat ännu.
stats-none-for = Det finns inga resultat för { $name }.
stats-see-player = Lägg till --player NAMN för att se en spelares partier.
term-hints = Tips är tillåtna
term-unfinished = ett parti kan fortsättas
term-saved-with-secret = Filen innehåller koden, så resultatet märks ”med hjälp”.
term-saved-in-part = Filen rymmer de sista { $steps } stegen. Datamappen har alla.
