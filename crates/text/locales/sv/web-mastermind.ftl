web-mastermind-breaker = Knäcker koden
web-mastermind-maker = Gör koden
web-mastermind-guesses = { $number } { $count ->
    [one] gissning
    *[other] gissningar
    }

web-mastermind-board = Brädet
web-mastermind-the-code = Koden
web-mastermind-see-own-code = Se min kod
web-mastermind-copy = Utgå från den här gissningen
web-mastermind-probe = Trevare: rad { $row } utesluter den
web-mastermind-ruled-out = Kan inte vara koden: rad { $row } utesluter den
web-mastermind-correct = Rätta rad { $row }
web-mastermind-could-be = Fel? Det kunde vara
web-mastermind-should-be = Rätt ledtråd var

web-mastermind-next = Nästa drag
web-mastermind-do-make = Gör en hemlig kod
web-mastermind-do-guess = Välj dina pinnar
web-mastermind-do-answer = Hur nära är gissningen?
web-mastermind-do-mend = Ingen kod stämmer med alla dina ledtrådar
web-mastermind-do-reveal = Din kod höll. Visa den!
web-mastermind-wait-make = gör en kod
web-mastermind-wait-guess = tänker
web-mastermind-wait-answer = ger ledtråden
web-mastermind-wait-mend = gav en felaktig ledtråd och rättar den
web-mastermind-wait-reveal = visar koden
web-mastermind-hide = Göm koden
web-mastermind-unmask = Visa
web-mastermind-keep-in-mind = Jag har den i huvudet och svarar själv
web-mastermind-guess = Gissa
web-mastermind-reuse = Välj pinnar, eller tryck på en rad för att återanvända den
web-mastermind-fill = Fyll på
web-mastermind-mark-black = Svarta: rätt färg, rätt plats
web-mastermind-mark-white = Vita: rätt färg, fel plats
web-mastermind-give-clue = Ge ledtråden
web-mastermind-how-to-mend = Tryck på en ledtråd på brädet för att rätta den, eller ange din kod.
web-mastermind-type-code = Ange koden
web-mastermind-type-help = Koden förblir dold. Felaktiga ledtrådar rättas, och resten kommer av sig själva.
web-mastermind-play-on = Spela vidare
web-mastermind-sure-secret = { $count ->
    [one] Med den koden var din ledtråd på rad { $rows } fel, och den rättas för gott.
    *[other] Med den koden var dina ledtrådar på rad { $rows } fel, och de rättas för gott.
    } Stämmer koden?
web-mastermind-reveal-help = Det avslutar spelet och visar de rätta ledtrådarna.
web-mastermind-show = Visa koden
web-mastermind-left = { $guesses } { $guesses ->
    [one] gissning
    *[other] gissningar
    } kvar.
web-mastermind-end-give-up = Ge upp
web-mastermind-confirm-give-up = Vill du ge upp och se koden? Den räknas som oknäckt.
web-mastermind-end-abandon = Avbryt spelet
web-mastermind-confirm-abandon = Vill du avbryta spelet? Det räknas inte.

web-mastermind-hint = Tips
web-mastermind-fit-now = Koder som stämmer nu
web-mastermind-fit-after = Efteråt, i snitt
web-mastermind-use-hint = Använd de här pinnarna
web-mastermind-start = Vid start
web-mastermind-row = Rad { $row }
web-mastermind-narrowing = Koder kvar
web-mastermind-narrowing-note = Hur många koder som stämde med ledtrådarna efter varje rad, på en logaritmisk skala.
web-mastermind-losses = Jämfört med den bästa gissningen
web-mastermind-losses-note = Hur många extra gissningar varje val kostar i snitt. Tur räknas inte.
web-mastermind-better = Bättre

web-mastermind-averages = Gissningar per kod i snitt
web-mastermind-side = { $name } ({ $codes } { $codes ->
    [one] kod
    *[other] koder
    })
web-mastermind-keys-code = Eller skriv pinnarnas tecken och tryck Enter.
web-mastermind-keys-clue = Eller skriv två siffror, svarta och vita, och tryck Enter.
web-mastermind-keys-ten = Tio svarta är 10 0.
