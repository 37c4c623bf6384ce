term-yes = ja
term-no = nej
term-done = færdig
term-back = tilbage
term-choice = Dit valg
term-sure = Er du sikker?
term-menu-help = Skriv nummeret eller navnet på et af valgene.
term-not-text = Det er ikke tekst i UTF-8.
term-long-line = Et svar fylder højst { $max } byte.

term-which-game = Hvilket spil?
term-about-yatzy = Terninger og pointblok, for 1 til 8
term-about-matador = Grunde, huse og handler, for 2 til 6
term-about-mastermind = Lav en kode eller knæk en, for 1 eller 2

term-resume = Fortsæt: { $players }
term-new-game = Nyt spil
term-forget = { $count ->
    [one] Glem det spil
    *[other] Glem de spil
    }
term-same-players = { $players } spillede sidst. De samme igen?
term-players-help = Hvem spiller? Skriv navnet på { $min } til { $max } spillere, eller "bot" for computeren.
term-player = Spiller { $seat }
term-your-name = Dit navn
term-name-help = Skriv et navn. Resultaterne gemmes under det.
term-level = Hvor godt spiller botten?
term-bot = { $name } (bot, { $level })
term-reset-rules = Nulstil til de almindelige regler
term-zero-for-none = { $rule } (0 for ubegrænset)
term-change-rule = Skift en regel
term-real-dice = Slår I med jeres egne terninger?

term-welcome = Enter vælger svaret i [parentes], og ? giver hjælp. Hvert træk gemmes.
    Du kan også skrive: { $words }.
term-goodbye = Spillet er gemt. Fortsæt det med: spillebord { $game } play
term-dice = { $count ->
    [one] 1 terning
    *[other] { $count } terninger
    } for { $name }
term-dice-help = Slå med terningerne, og skriv, hvad de viser, fx 3 5 eller 35.
term-taken-back = Fortrudt:
term-coach-on = Træneren kommenterer nu dine fejl. Resultatet markeres som opnået med tip.
term-coach-off = Træneren er slået fra.
term-coach-says = Træneren: { $remark }

term-word-hint = tip
term-word-odds = odds
term-word-coach = træner
term-word-undo = fortryd
term-word-correct = ret
term-word-show = vis
term-word-rules = regler
term-word-save = gem
term-word-load = indlæs
term-word-help = hjælp
term-word-quit = afslut
term-does-hint = Det bedste træk (resultatet markeres som opnået med tip)
term-does-odds = Chancerne lige nu (tæller som et tip)
term-does-coach = Kommentarer til fejl, til eller fra (tæller som et tip)
term-does-undo = Fortryd den seneste indtastning
term-does-correct = Ret et tal på blokken, eller flyt det til et andet felt
term-does-show = Vis hele spillet
term-does-rules = Sådan spiller man
term-does-save = Gem spillet i en fil
term-does-load = Spil videre fra en fil
term-does-help = Denne hjælp; ? gør det samme
term-does-quit = Hold pause; spillet kan fortsættes senere

term-save-as = Gem som
term-load-from = Fil, der skal indlæses
term-file-help = Skriv navnet på en fil, med mappe, hvis den ikke ligger i denne.
term-overwrite = { $file } indeholder noget andet. Skal den overskrives?
term-saved = Gemt i { $file }.

term-again = Spil igen
term-swap = Byt roller
term-review = Gennemgang
term-save = Gem
term-load = Indlæs
term-undo = Fortryd
term-correct = Ret et tal
term-quit = Afslut
term-round = Runde
term-luck = Held
term-mistakes = Fejl
term-best = bedst

stats-player = Spiller
stats-games = Spil
stats-wins = Sejre
stats-mean = Gennemsnit
stats-best = Rekord
stats-lost = Tabte point
stats-date = Dato
stats-score = Resultat
stats-place = Plads
stats-scores = Resultater, spil for spil
stats-points-lost = Point tabt på fejl, spil for spil
stats-hinted = med tip
stats-bot = Bot ({ $level })
stats-none = Der er endnu ikke spillet noget spil færdigt.
stats-none-for = Der er ingen resultater for { $name }.
stats-see-player = Tilføj --player NAVN for at se én spillers spil.
term-hints = Tip er tilladt
term-unfinished = et spil kan fortsættes
term-saved-with-secret = Filen indeholder koden, så resultatet markeres som opnået med hjælp.
term-saved-in-part = Filen har plads til de sidste { $steps } træk. Datamappen har dem alle.
