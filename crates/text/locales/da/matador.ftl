matador-kind-start = Start
matador-kind-street = Grund
matador-kind-shipping = Rederi
matador-kind-brewery = Bryggeri
matador-kind-chance = Prøv lykken
matador-kind-income-tax = Betal indkomstskat
matador-kind-state-tax = Ekstraordinær statsskat
matador-kind-jail = På besøg i fængsel
matador-kind-parking = Parkering
matador-kind-go-to-jail = De fængsles

matador-group-blue = Blå
matador-group-orange = Orange
matador-group-green = Grøn
matador-group-grey = Grå
matador-group-red = Rød
matador-group-white = Hvid
matador-group-yellow = Gul
matador-group-purple = Lilla
matador-group-shipping = Rederier
matador-group-brewery = Bryggerier

matador-about-start = Giver { MONEY($salary) } til den, der passerer.
matador-about-chance = Træk et kort.
matador-about-income-tax = Betal { MONEY($tax) } eller 10 % af alt, hvad du ejer.
matador-about-jail = Du er kun på besøg, så der sker ingenting.
matador-about-parking = Her sker der ingenting.
matador-about-pot = Den, der lander her, får puljen.

matador-deed-price = Pris
matador-deed-rent = Leje
matador-deed-whole-group = Med hele gruppen
matador-deed-houses = Med { $count } { $count ->
    [one] hus
    *[other] huse
    }
matador-deed-hotel = Med hotel
matador-deed-lines = Med { $count } { $count ->
    [one] rederi
    *[other] rederier
    }
matador-deed-breweries = Med { $count } { $count ->
    [one] bryggeri
    *[other] bryggerier
    }
matador-deed-house-price = Pris pr. hus eller hotel
matador-deed-loan = Pantsætningsværdi
matador-deed-redemption = Indfrielse
matador-rent-per-pip = { MONEY($amount) } × øjnene
matador-rent-mortgaged = pantsat
matador-rent-owner-in-jail = ejeren er i fængsel

matador-party-bank = banken
matador-party-pot = puljen
matador-bundle-nothing = ingenting
matador-bundle-mortgaged = { $field } (pantsat)
matador-bundle-pardons = { $count } { $count ->
    [one] benådning
    *[other] benådninger
    }
matador-exchange = { $give } for { $take }

matador-do-roll = Slå
matador-do-pay-fine = Betal { MONEY($amount) }, og kom ud
matador-do-use-pardon = Brug en benådning
matador-do-buy = Køb { $field } for { MONEY($amount) }
matador-do-dont-buy = Køb ikke
matador-do-auction = Send på auktion
matador-do-bid = Byd { MONEY($amount) }
matador-do-pass = Meld pas
matador-do-tax-fixed = Betal { MONEY($amount) }
matador-do-tax-tenth = Betal 10 %: { MONEY($amount) }
matador-do-build-house = Byg et hus på { $field } for { MONEY($amount) }
matador-do-build-hotel = Byg hotel på { $field } for { MONEY($amount) }
matador-do-sell-house = Sælg et hus på { $field } for { MONEY($amount) }
matador-do-sell-hotel = Sælg hotellet på { $field } for { MONEY($amount) }
matador-do-sell-many = Sælg hotellet på { $field } og { $more } mere i gruppen for { MONEY($amount) }, da banken mangler huse
matador-do-mortgage = Pantsæt { $field } for { MONEY($amount) }
matador-do-redeem = Indfri { $field } for { MONEY($amount) }
matador-do-offer = Giv { $name } et tilbud: { $terms }
matador-do-accept = Sig ja
matador-do-decline = Sig nej
matador-do-counter = Giv et modbud: { $terms }
matador-do-withdraw = Træk tilbuddet tilbage
matador-do-go-bankrupt = Gå fallit
matador-do-leave = Forlad spillet
matador-do-stop-now = Afslut spillet nu
matador-do-stop-after-round = Afslut spillet efter denne runde

matador-now-roll = { $name } skal slå.
matador-now-roll-again = { $name } slog to ens og skal slå igen.
matador-now-jail = { $name } er i fængsel og kan betale, bruge en benådning eller prøve at slå to ens.
matador-now-dice = Hvad viser terningerne for { $name }?
matador-now-buy = { $name } kan købe { $field } for { MONEY($amount) }.
matador-now-first-bid = { $field } er på auktion. { $name } kan give første bud.
matador-now-bid = { $leader } har budt { MONEY($amount) } på { $field }. { $name } kan byde eller melde pas.
matador-now-tax = { $name } skal betale indkomstskat: { MONEY($fixed) } eller 10 %, som er { MONEY($tenth) }.
matador-now-debt = { $name } skylder { MONEY($amount) } til { $creditor } og mangler { MONEY($short) }.

matador-dealt = { $name } får tildelt { $field } og betaler { MONEY($amount) }.
matador-dealt-free = { $name } får tildelt { $field } og kan ikke betale.
matador-rolled = { $name } slår { $first } og { $second }.
matador-rolled-double = { $name } slår { $first } og { $first }: to ens.
matador-moved = { $name } kører til felt { $number }: { $field }.
matador-moved-back = { $name } bakker til felt { $number }: { $field }.
matador-drew = { $name } trækker et kort: »{ $text }«
matador-grant-denied = { $name } har en formue på { MONEY($amount) } og er for rig til at få legatet.
matador-jailed = { $name } ryger i fængsel.
matador-jailed-for-doubles = To ens tre gange i træk: { $name } ryger i fængsel.
matador-stayed = { $name } bliver i fængslet og har { $tries } forsøg tilbage.
matador-released = { $name } er ude af fængslet.
matador-pardoned = { $name } afleverer en benådning og er fri.
matador-served-time = Det var tredje forsøg: { $name } bliver løsladt.
matador-paid-salary = { $payee } får { MONEY($amount) } ved Start.
matador-paid-rent = { $payer } betaler { MONEY($amount) } i leje til { $payee }.
matador-paid-tax = { $payer } betaler { MONEY($amount) } i skat til { $payee }.
matador-paid-fine = { $payer } betaler { MONEY($amount) } i bøde til { $payee }.
matador-paid-other = { $payer } betaler { MONEY($amount) } til { $payee }.
matador-received = { $payee } får { MONEY($amount) } fra { $payer }.
matador-waived-mortgaged = { $field } er pantsat, så der skal ikke betales leje.
matador-waived-jail = { $name } er i fængsel og får ingen leje.
matador-bought = { $name } køber { $field } for { MONEY($amount) }.
matador-not-bought = { $name } køber ikke { $field }.
matador-auction-began = { $field } kommer på auktion.
matador-bid = { $name } byder { MONEY($amount) }.
matador-passed = { $name } melder pas.
matador-auction-won = Hammerslag! { $name } får { $field } for { MONEY($amount) }.
matador-unsold = Ingen byder, så banken beholder { $field }.
matador-built-house = { $name } bygger et hus på { $field } for { MONEY($amount) }.
matador-built-hotel = { $name } bygger hotel på { $field } for { MONEY($amount) }.
matador-sold-house = { $name } sælger et hus på { $field } for { MONEY($amount) }.
matador-sold-hotel = { $name } sælger hotellet på { $field } for { MONEY($amount) }.
matador-mortgaged = { $name } pantsætter { $field } for { MONEY($amount) }.
matador-redeemed = { $name } indfrier { $field } for { MONEY($amount) }.
matador-offered = { $name } giver { $partner } et tilbud: { $terms }.
matador-countered = { $name } giver { $partner } et modbud: { $terms }.
matador-traded = Handlen med { $partner } er på plads: { $name } giver { $terms }.
matador-declined = { $name } siger nej.
matador-withdrawn = { $name } trækker tilbuddet tilbage.
matador-owes = { $name } skylder { MONEY($amount) } til { $creditor } og har ikke kontanter nok.
matador-bankrupt = { $name } er gået fallit, og { $creditor } overtager resten.
matador-left = { $name } forlader spillet, og banken overtager det hele.
matador-last-round = Runde { $round } bliver den sidste.
matador-won-last-standing = { $names } er den eneste tilbage og vinder!
matador-won-richest = Spillet er slut: { $names } er rigest og vinder!
matador-won-shared = Spillet er slut: { $names } deler sejren.

matador-rule-start-cash = Startkapital
matador-rule-start-cash-set = { MONEY($value) } i startkapital
matador-rule-max-rounds = Højeste antal runder
matador-rule-max-rounds-open = Ingen grænse
matador-rule-max-rounds-set = Højst { $value } { $value ->
    [one] runde
    *[other] runder
    }
matador-rule-no-auctions = Ingen auktioner
matador-rule-rent-in-jail = Leje også i fængsel
matador-rule-third-miss-fine = Bøde efter tredje forsøg i fængslet
matador-rule-parking-pot = Pulje på Parkering
matador-rule-double-start = Dobbelt op for at lande på Start
matador-rule-unlimited-buildings = Ubegrænset antal bygninger
matador-rule-quick = Hurtigt spil: to skøder hver

matador-how-turn = Alle begynder med { MONEY($cash) }. Slå med to terninger, og kør frem; du får { MONEY($salary) }, når du passerer Start. To ens giver et ekstra slag, men tre gange i træk betyder fængsel.
matador-how-buy = Lander du på en ledig grund, et rederi eller et bryggeri, kan du købe skødet. De, der lander der senere, betaler dig leje.
matador-how-auction = Det, du ikke køber, kommer på auktion.
matador-how-build = Med alle grunde i en farve fordobles lejen, og før et slag kan du bygge jævnt på dem: fire huse på hver, derefter hoteller. Køb, sælg og byt med de andre for at samle dine farver.
matador-how-jail = Du kommer ud af fængslet ved at betale { MONEY($fine) }, bruge en benådning eller slå to ens. Efter tre forsøg bliver du løsladt.
matador-how-jail-rent = I fængslet får du ingen leje.
matador-how-debt = Mangler du kontanter, må du sælge bygninger til halv pris, pantsætte skøder eller handle. Er det ikke nok, går du fallit.
matador-how-end = Den, der er tilbage til sidst, vinder – eller den rigeste, hvis spillet slutter før.
matador-how-house-rules = Husregler: { $rules }.

matador-error-bad-player-count = Matador er for { $least } til { $most } spillere.
matador-error-bad-start-cash = Startkapitalen skal være mellem { MONEY($least) } og { MONEY($most) }.
matador-error-bad-max-rounds = Antallet af runder skal være mellem { $least } og { $most }.
matador-error-no-such-field = Felterne har numrene 1 til 40.
matador-error-game-over = Spillet er slut.
matador-error-not-playing = Den spiller er ikke med i spillet.
matador-error-not-your-turn = Spillet venter på en anden.
matador-error-not-now = Det er ikke det, der skal afgøres nu.
matador-error-only-before-roll = Det kan du kun gøre før et slag.
matador-error-debt-first = Gælden skal betales først.
matador-error-already-last-round = Det er allerede sidste runde.
matador-error-wrong-chance = Spillet venter ikke på det slag, kort eller skøde.
matador-error-too-little-cash = Det kræver { MONEY($needed) }, og du har { MONEY($cash) }.
matador-error-bid-too-low = Laveste bud er { MONEY($least) }.
matador-error-not-in-jail = Du er ikke i fængsel.
matador-error-no-pardon = Du har ingen benådning.
matador-error-can-still-pay = Du kan stadig betale ved at sælge og pantsætte.
matador-error-not-a-deed = { $field } kan ikke ejes.
matador-error-not-owner = Du ejer ikke { $field }.
matador-error-not-a-street = Der kan ikke bygges på { $field }.
matador-error-group-incomplete = For at bygge på { $field } skal du eje alle grunde i farven.
matador-error-group-mortgaged = For at bygge på { $field } skal du først indfri alle grunde i farven.
matador-error-has-hotel = Der er allerede hotel på { $field }.
matador-error-build-evenly = Byg jævnt: En anden grund i gruppen har færre huse end { $field }.
matador-error-no-houses-left = Banken har ikke flere huse.
matador-error-no-hotels-left = Banken har ikke flere hoteller.
matador-error-no-buildings = Der er ingen bygninger på { $field }.
matador-error-sell-evenly = Sælg jævnt: En anden grund i gruppen har flere bygninger end { $field }.
matador-error-group-has-buildings = Bygningerne i gruppen med { $field } skal sælges først.
matador-error-already-mortgaged = { $field } er allerede pantsat.
matador-error-not-mortgaged = { $field } er ikke pantsat.
matador-error-offer-open = Det åbne tilbud skal besvares først.
matador-error-no-offer = Der er intet åbent tilbud.
matador-error-not-your-offer = Kun den, der gav tilbuddet, kan trække det tilbage.
matador-error-bad-partner = En handel kræver en anden spiller, som stadig er med.
matador-error-one-sided = Begge parter skal give noget.
matador-error-negative-cash = Et beløb kan ikke være negativt.
matador-error-lacks-cash = Den, der skulle betale, har ikke så mange kontanter.
matador-error-lacks-deed = Den, der skulle give { $field }, ejer ikke skødet.
matador-error-lacks-pardon = Den, der skulle give benådninger, har ikke så mange.
matador-error-too-many-counters = Efter { $most } modbud skal du sige ja eller nej.
matador-error-debt-uncovered = Efter den handel ville gælden ikke kunne betales.

matador-error-impossible-position = { $flaw }
matador-flaw-players = Spillernes placeringer hænger ikke sammen.
matador-flaw-money = Et beløb er uden for grænserne.
matador-flaw-deeds = Skøderne og deres ejere hænger ikke sammen.
matador-flaw-buildings = Sådan kan bygningerne ikke stå.
matador-flaw-cards = Kortene udgør ikke hele bunken.
matador-flaw-turn = Runden eller turen er umulig.
matador-flaw-decision = Det, der skal afgøres, passer ikke med brættet.
matador-flaw-offers = Et tilbud er umuligt.
matador-do-play-on = Spil videre alligevel
matador-stop-agreed = Spillet slutter før tid, som { $name } foreslog.
matador-stop-called-off = { $name } vil spille videre, så spillet slutter ikke efter denne runde.
matador-stopped = Spillet er stoppet. Rigest: { $names }.
matador-stop-alone = Det tæller ikke som en sejr, når du kun spiller mod botter. Vil du slutte alligevel?
matador-stop-together = Den rigeste vinder. Er alle enige?
