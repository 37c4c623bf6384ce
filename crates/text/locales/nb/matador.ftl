matador-kind-start = Start
matador-kind-street = Gate
matador-kind-shipping = Rederi
matador-kind-brewery = Bryggeri
matador-kind-chance = Prøv lykken
matador-kind-income-tax = Inntektsskatt
matador-kind-state-tax = Ekstra statsskatt
matador-kind-jail = På besøk i fengsel
matador-kind-parking = Parkering
matador-kind-go-to-jail = Gå i fengsel

matador-group-blue = Blå
matador-group-orange = Oransje
matador-group-green = Grønn
matador-group-grey = Grå
matador-group-red = Rød
matador-group-white = Hvit
matador-group-yellow = Gul
matador-group-purple = Lilla
matador-group-shipping = Rederier
matador-group-brewery = Bryggerier

matador-about-start = Gir { MONEY($salary) } til den som passerer.
matador-about-chance = Trekk et kort.
matador-about-income-tax = Betal { MONEY($tax) } eller 10 % av alt du eier.
matador-about-jail = Du er bare på besøk, så det skjer ingenting.
matador-about-parking = Her skjer det ingenting.
matador-about-pot = Den som lander her, får potten.

matador-deed-price = Pris
matador-deed-rent = Leie
matador-deed-whole-group = Med hele gruppen
matador-deed-houses = Med { $count } hus
matador-deed-hotel = Med hotell
matador-deed-lines = Med { $count } { $count ->
    [one] rederi
    *[other] rederier
    }
matador-deed-breweries = Med { $count } { $count ->
    [one] bryggeri
    *[other] bryggerier
    }
matador-deed-house-price = Pris per hus eller hotell
matador-deed-loan = Panteverdi
matador-deed-redemption = Innløsning
matador-rent-per-pip = { MONEY($amount) } × øynene
matador-rent-mortgaged = pantsatt
matador-rent-owner-in-jail = eieren er i fengsel

matador-party-bank = banken
matador-party-pot = potten
matador-bundle-nothing = ingenting
matador-bundle-mortgaged = { $field } (pantsatt)
matador-bundle-pardons = { $count } { $count ->
    [one] benådning
    *[other] benådninger
    }
matador-exchange = { $give } for { $take }

matador-do-roll = Kast
matador-do-pay-fine = Betal { MONEY($amount) } og slipp ut
matador-do-use-pardon = Bruk en benådning
matador-do-buy = Kjøp { $field } for { MONEY($amount) }
matador-do-dont-buy = Ikke kjøp
matador-do-auction = Legg ut på auksjon
matador-do-bid = By { MONEY($amount) }
matador-do-pass = Meld pass
matador-do-tax-fixed = Betal { MONEY($amount) }
matador-do-tax-tenth = Betal 10 %: { MONEY($amount) }
matador-do-build-house = Bygg et hus på { $field } for { MONEY($amount) }
matador-do-build-hotel = Bygg hotell på { $field } for { MONEY($amount) }
matador-do-sell-house = Selg et hus på { $field } for { MONEY($amount) }
matador-do-sell-hotel = Selg hotellet på { $field } for { MONEY($amount) }
matador-do-sell-many = Selg hotellet på { $field } og { $more } til i gruppen for { MONEY($amount) }, siden banken mangler hus
matador-do-mortgage = Pantsett { $field } for { MONEY($amount) }
matador-do-redeem = Innløs { $field } for { MONEY($amount) }
matador-do-offer = Gi { $name } et tilbud: { $terms }
matador-do-accept = Godta
matador-do-decline = Avslå
matador-do-counter = Gi et motbud: { $terms }
matador-do-withdraw = Trekk tilbudet
matador-do-go-bankrupt = Gå konkurs
matador-do-leave = Forlat spillet
matador-do-stop-now = Avslutt spillet nå
matador-do-stop-after-round = Avslutt spillet etter denne runden

matador-now-roll = { $name } skal kaste.
matador-now-roll-again = { $name } fikk to like og skal kaste igjen.
matador-now-jail = { $name } er i fengsel og kan betale, bruke en benådning eller prøve å få to like.
matador-now-dice = Hva viser terningene for { $name }?
matador-now-buy = { $name } kan kjøpe { $field } for { MONEY($amount) }.
matador-now-first-bid = { $field } er på auksjon. { $name } kan gi første bud.
matador-now-bid = { $leader } har budt { MONEY($amount) } på { $field }. { $name } kan by eller melde pass.
matador-now-tax = { $name } skal betale inntektsskatt: { MONEY($fixed) } eller 10 %, som er { MONEY($tenth) }.
matador-now-debt = { $name } skylder { MONEY($amount) } til { $creditor } og mangler { MONEY($short) }.

matador-dealt = { $name } får utdelt { $field } og betaler { MONEY($amount) }.
matador-dealt-free = { $name } får utdelt { $field } og kan ikke betale.
matador-rolled = { $name } kaster { $first } og { $second }.
matador-rolled-double = { $name } kaster { $first } og { $first }: to like.
matador-moved = { $name } kjører til felt { $number }: { $field }.
matador-moved-back = { $name } rygger til felt { $number }: { $field }.
matador-drew = { $name } trekker et kort: «{ $text }»
matador-grant-denied = { $name } har en formue på { MONEY($amount) } og er for rik til å få legatet.
matador-jailed = { $name } havner i fengsel.
matador-jailed-for-doubles = To like tre ganger på rad: { $name } havner i fengsel.
matador-stayed = { $name } blir i fengselet og har { $tries } forsøk igjen.
matador-released = { $name } er ute av fengselet.
matador-pardoned = { $name } bruker en benådning og slipper ut.
matador-served-time = Det var tredje forsøk: { $name } slipper ut.
matador-paid-salary = { $payee } får { MONEY($amount) } ved Start.
matador-paid-rent = { $payer } betaler { MONEY($amount) } i leie til { $payee }.
matador-paid-tax = { $payer } betaler { MONEY($amount) } i skatt til { $payee }.
matador-paid-fine = { $payer } betaler { MONEY($amount) } i bot til { $payee }.
matador-paid-other = { $payer } betaler { MONEY($amount) } til { $payee }.
matador-received = { $payee } får { MONEY($amount) } fra { $payer }.
matador-waived-mortgaged = { $field } er pantsatt, så det blir ingen leie.
matador-waived-jail = { $name } er i fengsel og får ingen leie.
matador-bought = { $name } kjøper { $field } for { MONEY($amount) }.
matador-not-bought = { $name } kjøper ikke { $field }.
matador-auction-began = { $field } legges ut på auksjon.
matador-bid = { $name } byr { MONEY($amount) }.
matador-passed = { $name } melder pass.
matador-auction-won = Solgt! { $name } får { $field } for { MONEY($amount) }.
matador-unsold = Ingen byr, så banken beholder { $field }.
matador-built-house = { $name } bygger et hus på { $field } for { MONEY($amount) }.
matador-built-hotel = { $name } bygger hotell på { $field } for { MONEY($amount) }.
matador-sold-house = { $name } selger et hus på { $field } for { MONEY($amount) }.
matador-sold-hotel = { $name } selger hotellet på { $field } for { MONEY($amount) }.
matador-mortgaged = { $name } pantsetter { $field } for { MONEY($amount) }.
matador-redeemed = { $name } innløser { $field } for { MONEY($amount) }.
matador-offered = { $name } gir { $partner } et tilbud: { $terms }.
matador-countered = { $name } gir { $partner } et motbud: { $terms }.
matador-traded = Handelen med { $partner } er i boks: { $name } gir { $terms }.
matador-declined = { $name } avslår.
matador-withdrawn = { $name } trekker tilbudet.
matador-owes = { $name } skylder { MONEY($amount) } til { $creditor } og har ikke nok kontanter.
matador-bankrupt = { $name } er konkurs, og { $creditor } overtar resten.
matador-left = { $name } forlater spillet, og banken overtar alt.
matador-last-round = Runde { $round } blir den siste.
matador-won-last-standing = { $names } står alene igjen og vinner!
matador-won-richest = Spillet er slutt: { $names } er rikest og vinner!
matador-won-shared = Spillet er slutt: { $names } deler seieren.

matador-rule-start-cash = Startkapital
matador-rule-start-cash-set = { MONEY($value) } i startkapital
matador-rule-max-rounds = Høyeste antall runder
matador-rule-max-rounds-open = Ingen grense
matador-rule-max-rounds-set = Høyst { $value } { $value ->
    [one] runde
    *[other] runder
    }
matador-rule-no-auctions = Ingen auksjoner
matador-rule-rent-in-jail = Leie også i fengsel
matador-rule-third-miss-fine = Bot etter tredje forsøk i fengselet
matador-rule-parking-pot = Pott på Parkering
matador-rule-double-start = Dobbelt opp for å lande på Start
matador-rule-unlimited-buildings = Ubegrenset antall bygninger
matador-rule-quick = Raskt spill: to skjøter hver

matador-how-turn = Alle begynner med { MONEY($cash) }. Kast to terninger og kjør fram; du får { MONEY($salary) } når du passerer Start. To like gir et nytt kast, men tre ganger på rad betyr fengsel.
matador-how-buy = Lander du på en ledig gate, et rederi eller et bryggeri, kan du kjøpe skjøtet. De som lander der senere, betaler deg leie.
matador-how-auction = Det du ikke kjøper, legges ut på auksjon.
matador-how-build = Med alle gatene i en farge dobles leien, og før et kast kan du bygge jevnt på dem: fire hus på hver, deretter hoteller. Kjøp, selg og bytt med de andre for å samle fargene dine.
matador-how-jail = Du slipper ut av fengselet ved å betale { MONEY($fine) }, bruke en benådning eller få to like. Etter tre forsøk slipper du ut.
matador-how-jail-rent = I fengselet får du ingen leie.
matador-how-debt = Mangler du kontanter, må du selge bygninger til halv pris, pantsette skjøter eller handle. Er ikke det nok, går du konkurs.
matador-how-end = Den som står igjen til slutt, vinner – eller den rikeste, hvis spillet slutter før.
matador-how-house-rules = Husregler: { $rules }.

matador-error-bad-player-count = Matador er for { $least } til { $most } spillere.
matador-error-bad-start-cash = Startkapitalen må være mellom { MONEY($least) } og { MONEY($most) }.
matador-error-bad-max-rounds = Antall runder må være mellom { $least } og { $most }.
matador-error-no-such-field = Feltene har numrene 1 til 40.
matador-error-game-over = Spillet er slutt.
matador-error-not-playing = Den spilleren er ikke med i spillet.
matador-error-not-your-turn = Spillet venter på en annen.
matador-error-not-now = Det er ikke det som skal avgjøres nå.
matador-error-only-before-roll = Det kan du bare gjøre før et kast.
matador-error-debt-first = Gjelden må betales først.
matador-error-already-last-round = Dette er allerede siste runde.
matador-error-wrong-chance = Spillet venter ikke på det kastet, kortet eller skjøtet.
matador-error-too-little-cash = Det krever { MONEY($needed) }, og du har { MONEY($cash) }.
matador-error-bid-too-low = Laveste bud er { MONEY($least) }.
matador-error-not-in-jail = Du er ikke i fengsel.
matador-error-no-pardon = Du har ingen benådning.
matador-error-can-still-pay = Du kan fortsatt betale ved å selge og pantsette.
matador-error-not-a-deed = { $field } kan ikke eies.
matador-error-not-owner = Du eier ikke { $field }.
matador-error-not-a-street = Det kan ikke bygges på { $field }.
matador-error-group-incomplete = For å bygge på { $field } må du eie alle gatene i fargen.
matador-error-group-mortgaged = For å bygge på { $field } må du først innløse alle gatene i fargen.
matador-error-has-hotel = Det er allerede hotell på { $field }.
matador-error-build-evenly = Bygg jevnt: En annen gate i gruppen har færre hus enn { $field }.
matador-error-no-houses-left = Banken har ikke flere hus.
matador-error-no-hotels-left = Banken har ikke flere hoteller.
matador-error-no-buildings = Det er ingen bygninger på { $field }.
matador-error-sell-evenly = Selg jevnt: En annen gate i gruppen har flere bygninger enn { $field }.
matador-error-group-has-buildings = Bygningene i gruppen med { $field } må selges først.
matador-error-already-mortgaged = { $field } er allerede pantsatt.
matador-error-not-mortgaged = { $field } er ikke pantsatt.
matador-error-offer-open = Det åpne tilbudet må besvares først.
matador-error-no-offer = Det er ikke noe åpent tilbud.
matador-error-not-your-offer = Bare den som ga tilbudet, kan trekke det.
matador-error-bad-partner = En handel krever en annen spiller som fortsatt er med.
matador-error-one-sided = Begge parter må gi noe.
matador-error-negative-cash = Et beløp kan ikke være negativt.
matador-error-lacks-cash = Den som skulle betale, har ikke så mye kontanter.
matador-error-lacks-deed = Den som skulle gi { $field }, eier ikke skjøtet.
matador-error-lacks-pardon = Den som skulle gi benådninger, har ikke så mange.
matador-error-too-many-counters = Etter { $most } motbud må du godta eller avslå.
matador-error-debt-uncovered = Etter den handelen ville ikke gjelden kunne betales.

matador-error-impossible-position = { $flaw }
matador-flaw-players = Spillernes plasseringer henger ikke sammen.
matador-flaw-money = Et beløp er utenfor grensene.
matador-flaw-deeds = Skjøtene og eierne henger ikke sammen.
matador-flaw-buildings = Slik kan ikke bygningene stå.
matador-flaw-cards = Kortene utgjør ikke hele bunken.
matador-flaw-turn = Runden eller turen er umulig.
matador-flaw-decision = Det som skal avgjøres, passer ikke med brettet.
matador-flaw-offers = Et tilbud er umulig.
matador-do-play-on = Spill videre likevel
matador-stop-agreed = Spillet slutter før tiden, slik { $name } foreslo.
matador-stop-called-off = { $name } vil spille videre, så spillet slutter ikke etter denne runden.
matador-stopped = Spillet er stoppet. Rikest: { $names }.
matador-stop-alone = Det teller ikke som seier når du bare spiller mot boter. Vil du avslutte likevel?
matador-stop-together = Den rikeste vinner. Er alle enige?
