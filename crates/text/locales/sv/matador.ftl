matador-kind-start = Start
matador-kind-street = Gata
matador-kind-shipping = Rederi
matador-kind-brewery = Bryggeri
matador-kind-chance = Chans
matador-kind-income-tax = Inkomstskatt
matador-kind-state-tax = Extra statsskatt
matador-kind-jail = På besök i fängelset
matador-kind-parking = Parkering
matador-kind-go-to-jail = Gå i fängelse

matador-group-blue = Blå
matador-group-orange = Orange
matador-group-green = Grön
matador-group-grey = Grå
matador-group-red = Röd
matador-group-white = Vit
matador-group-yellow = Gul
matador-group-purple = Lila
matador-group-shipping = Rederier
matador-group-brewery = Bryggerier

matador-about-start = Ger { MONEY($salary) } till den som passerar.
matador-about-chance = Dra ett kort.
matador-about-income-tax = Betala { MONEY($tax) } eller 10 % av allt du äger.
matador-about-jail = Du är bara på besök, så ingenting händer.
matador-about-parking = Här händer ingenting.
matador-about-pot = Den som hamnar här får potten.

matador-deed-price = Pris
matador-deed-rent = Hyra
matador-deed-whole-group = Med hela gruppen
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
matador-deed-loan = Inteckningsvärde
matador-deed-redemption = Inlösen
matador-rent-per-pip = { MONEY($amount) } × slaget
matador-rent-mortgaged = intecknad
matador-rent-owner-in-jail = ägaren är i fängelse

matador-party-bank = banken
matador-party-pot = potten
matador-bundle-nothing = ingenting
matador-bundle-mortgaged = { $field } (intecknad)
matador-bundle-pardons = { $count } { $count ->
    [one] frikort
    *[other] frikort
    }
matador-exchange = { $give } mot { $take }

matador-do-roll = Slå
matador-do-pay-fine = Betala { MONEY($amount) } och kom ut
matador-do-use-pardon = Använd ett frikort
matador-do-buy = Köp { $field } för { MONEY($amount) }
matador-do-dont-buy = Köp inte
matador-do-auction = Låt den gå på auktion
matador-do-bid = Bjud { MONEY($amount) }
matador-do-pass = Passa
matador-do-tax-fixed = Betala { MONEY($amount) }
matador-do-tax-tenth = Betala 10 %: { MONEY($amount) }
matador-do-build-house = Bygg ett hus på { $field } för { MONEY($amount) }
matador-do-build-hotel = Bygg hotell på { $field } för { MONEY($amount) }
matador-do-sell-house = Sälj ett hus på { $field } för { MONEY($amount) }
matador-do-sell-hotel = Sälj hotellet på { $field } för { MONEY($amount) }
matador-do-sell-many = Sälj hotellet på { $field } och { $more } till i gruppen för { MONEY($amount) }, eftersom banken har ont om hus
matador-do-mortgage = Inteckna { $field } för { MONEY($amount) }
matador-do-redeem = Lös in { $field } för { MONEY($amount) }
matador-do-offer = Ge { $name } ett bud: { $terms }
matador-do-accept = Tacka ja
matador-do-decline = Tacka nej
matador-do-counter = Lägg ett motbud: { $terms }
matador-do-withdraw = Dra tillbaka budet
matador-do-go-bankrupt = Gå i konkurs
matador-do-leave = Lämna spelet
matador-do-stop-now = Avsluta spelet nu
matador-do-stop-after-round = Avsluta spelet efter denna omgång

matador-now-roll = { $name } ska slå.
matador-now-roll-again = { $name } slog ett dubbelslag och får slå igen.
matador-now-jail = { $name } sitter i fängelse och kan betala, använda ett frikort eller försöka få ett dubbelslag.
matador-now-dice = Vad visar tärningarna för { $name }?
matador-now-buy = { $name } kan köpa { $field } för { MONEY($amount) }.
matador-now-first-bid = { $field } är ute på auktion. { $name } kan lägga första budet.
matador-now-bid = { $leader } har bjudit { MONEY($amount) } på { $field }. { $name } kan bjuda eller passa.
matador-now-tax = { $name } ska betala inkomstskatt: { MONEY($fixed) } eller 10 %, vilket är { MONEY($tenth) }.
matador-now-debt = { $name } har en skuld på { MONEY($amount) } till { $creditor } och saknar { MONEY($short) }.

matador-dealt = { $name } tilldelas { $field } och betalar { MONEY($amount) }.
matador-dealt-free = { $name } tilldelas { $field } och kan inte betala.
matador-rolled = { $name } slår { $first } och { $second }.
matador-rolled-double = { $name } slår { $first } och { $first }: dubbelslag.
matador-moved = { $name } kör till ruta { $number }: { $field }.
matador-moved-back = { $name } backar till ruta { $number }: { $field }.
matador-drew = { $name } drar ett kort: ”{ $text }”
matador-grant-denied = { $name } har en förmögenhet på { MONEY($amount) } och är för rik för att få stipendiet.
matador-jailed = { $name } hamnar i fängelse.
matador-jailed-for-doubles = Tre dubbelslag i rad: { $name } hamnar i fängelse.
matador-stayed = { $name } sitter kvar i fängelset och har { $tries } försök till.
matador-released = { $name } är ute ur fängelset.
matador-pardoned = { $name } lämnar in ett frikort och är fri.
matador-served-time = Det var tredje försöket: { $name } släpps ut.
matador-paid-salary = { $payee } får { MONEY($amount) } vid Start.
matador-paid-rent = { $payer } betalar { MONEY($amount) } i hyra till { $payee }.
matador-paid-tax = { $payer } betalar { MONEY($amount) } i skatt till { $payee }.
matador-paid-fine = { $payer } betalar { MONEY($amount) } i böter till { $payee }.
matador-paid-other = { $payer } betalar { MONEY($amount) } till { $payee }.
matador-received = { $payee } får { MONEY($amount) } från { $payer }.
matador-waived-mortgaged = { $field } är intecknad, så det blir ingen hyra.
matador-waived-jail = { $name } sitter i fängelse och får ingen hyra.
matador-bought = { $name } köper { $field } för { MONEY($amount) }.
matador-not-bought = { $name } köper inte { $field }.
matador-auction-began = { $field } går ut på auktion.
matador-bid = { $name } bjuder { MONEY($amount) }.
matador-passed = { $name } passar.
matador-auction-won = Sålt! { $name } får { $field } för { MONEY($amount) }.
matador-unsold = Ingen bjuder, så banken behåller { $field }.
matador-built-house = { $name } bygger ett hus på { $field } för { MONEY($amount) }.
matador-built-hotel = { $name } bygger hotell på { $field } för { MONEY($amount) }.
matador-sold-house = { $name } säljer ett hus på { $field } för { MONEY($amount) }.
matador-sold-hotel = { $name } säljer hotellet på { $field } för { MONEY($amount) }.
matador-mortgaged = { $name } intecknar { $field } för { MONEY($amount) }.
matador-redeemed = { $name } löser in { $field } för { MONEY($amount) }.
matador-offered = { $name } ger { $partner } ett bud: { $terms }.
matador-countered = { $name } ger { $partner } ett motbud: { $terms }.
matador-traded = Affären med { $partner } är klar: { $name } ger { $terms }.
matador-declined = { $name } tackar nej.
matador-withdrawn = { $name } drar tillbaka budet.
matador-owes = { $name } har en skuld på { MONEY($amount) } till { $creditor }, och kontanterna räcker inte.
matador-bankrupt = { $name } går i konkurs, och { $creditor } tar över resten.
matador-left = { $name } lämnar spelet, och banken tar över allt.
matador-last-round = Omgång { $round } blir den sista.
matador-won-last-standing = { $names } är ensam kvar och vinner!
matador-won-richest = Spelet är slut: { $names } är rikast och vinner!
matador-won-shared = Spelet är slut: { $names } delar på segern.

matador-rule-start-cash = Startkapital
matador-rule-start-cash-set = { MONEY($value) } i startkapital
matador-rule-max-rounds = Högsta antal omgångar
matador-rule-max-rounds-open = Ingen gräns
matador-rule-max-rounds-set = Högst { $value } { $value ->
    [one] omgång
    *[other] omgångar
    }
matador-rule-no-auctions = Inga auktioner
matador-rule-rent-in-jail = Hyra även i fängelse
matador-rule-third-miss-fine = Böter efter tredje försöket i fängelset
matador-rule-parking-pot = Pott på Parkering
matador-rule-double-start = Dubbelt upp för att hamna på Start
matador-rule-unlimited-buildings = Obegränsat antal byggnader
matador-rule-quick = Snabbt spel: två lagfarter var

matador-how-turn = Alla börjar med { MONEY($cash) }. Slå två tärningar och kör fram; du får { MONEY($salary) } när du passerar Start. Efter ett dubbelslag slår du igen, men tre i rad betyder fängelse.
matador-how-buy = Hamnar du på en ledig gata, ett rederi eller ett bryggeri kan du köpa det. De som hamnar där senare betalar hyra till dig.
matador-how-auction = Det du inte köper går på auktion.
matador-how-build = Med alla gator i en färg fördubblas hyran, och före ett slag kan du bygga jämnt på dem: fyra hus på varje, sedan hotell. Gör affärer med de andra för att samla dina färger.
matador-how-jail = Du kommer ut ur fängelset genom att betala { MONEY($fine) }, använda ett frikort eller få ett dubbelslag. Efter tre försök släpps du ut.
matador-how-jail-rent = I fängelset får du ingen hyra.
matador-how-debt = Saknar du kontanter får du sälja byggnader till halva priset, inteckna eller göra affärer. Räcker inte det går du i konkurs.
matador-how-end = Den som är ensam kvar vinner – eller den rikaste, om spelet slutar tidigare.
matador-how-house-rules = Husregler: { $rules }.

matador-error-bad-player-count = Matador är för { $least } till { $most } spelare.
matador-error-bad-start-cash = Startkapitalet måste vara mellan { MONEY($least) } och { MONEY($most) }.
matador-error-bad-max-rounds = Antalet omgångar måste vara mellan { $least } och { $most }.
matador-error-no-such-field = Rutorna har nummer 1 till 40.
matador-error-game-over = Spelet är slut.
matador-error-not-playing = Den spelaren är inte med i spelet.
matador-error-not-your-turn = Spelet väntar på någon annan.
matador-error-not-now = Det är inte det som ska avgöras nu.
matador-error-only-before-roll = Det kan du bara göra före ett slag.
matador-error-debt-first = Skulden måste betalas först.
matador-error-already-last-round = Det är redan sista omgången.
matador-error-wrong-chance = Spelet väntar inte på det slaget, det kortet eller den lagfarten.
matador-error-too-little-cash = Det kräver { MONEY($needed) }, och du har { MONEY($cash) }.
matador-error-bid-too-low = Lägsta bud är { MONEY($least) }.
matador-error-not-in-jail = Du sitter inte i fängelse.
matador-error-no-pardon = Du har inget frikort.
matador-error-can-still-pay = Du kan fortfarande betala genom att sälja och inteckna.
matador-error-not-a-deed = { $field } kan inte ägas.
matador-error-not-owner = Du äger inte { $field }.
matador-error-not-a-street = Det går inte att bygga på { $field }.
matador-error-group-incomplete = För att bygga på { $field } måste du äga alla gator i färgen.
matador-error-group-mortgaged = För att bygga på { $field } måste du först lösa in alla gator i färgen.
matador-error-has-hotel = Det finns redan hotell på { $field }.
matador-error-build-evenly = Bygg jämnt: en annan gata i gruppen har färre hus än { $field }.
matador-error-no-houses-left = Banken har inga hus kvar.
matador-error-no-hotels-left = Banken har inga hotell kvar.
matador-error-no-buildings = Det finns inga byggnader på { $field }.
matador-error-sell-evenly = Sälj jämnt: en annan gata i gruppen har fler byggnader än { $field }.
matador-error-group-has-buildings = Byggnaderna i gruppen med { $field } måste säljas först.
matador-error-already-mortgaged = { $field } är redan intecknad.
matador-error-not-mortgaged = { $field } är inte intecknad.
matador-error-offer-open = Det öppna budet måste besvaras först.
matador-error-no-offer = Det finns inget öppet bud.
matador-error-not-your-offer = Bara den som lade budet kan dra tillbaka det.
matador-error-bad-partner = En affär kräver en annan spelare som fortfarande är med.
matador-error-one-sided = Båda parter måste ge något.
matador-error-negative-cash = Ett belopp kan inte vara negativt.
matador-error-lacks-cash = Den som skulle betala har inte så mycket kontanter.
matador-error-lacks-deed = Den som skulle ge { $field } är inte ägaren.
matador-error-lacks-pardon = Den som skulle ge frikort har inte så många.
matador-error-too-many-counters = Efter { $most } motbud måste du tacka ja eller nej.
matador-error-debt-uncovered = Efter den affären skulle skulden inte kunna betalas.

matador-error-impossible-position = { $flaw }
matador-flaw-players = Spelarnas placeringar går inte ihop.
matador-flaw-money = Ett belopp ligger utanför gränserna.
matador-flaw-deeds = Lagfarterna och deras ägare går inte ihop.
matador-flaw-buildings = Så kan byggnaderna inte stå.
matador-flaw-cards = Korten utgör inte hela leken.
matador-flaw-turn = Omgången eller turen är omöjlig.
matador-flaw-decision = Det som ska avgöras stämmer inte med brädet.
matador-flaw-offers = Ett bud är omöjligt.
matador-do-play-on = Spela vidare ändå
matador-stop-agreed = Spelet slutar i förtid, som { $name } föreslog.
matador-stop-called-off = { $name } vill spela vidare, så spelet slutar inte efter den här omgången.
matador-stopped = Spelet är avbrutet. Rikast: { $names }.
matador-stop-alone = Det räknas inte som en seger när du bara spelar mot bottar. Vill du sluta ändå?
matador-stop-together = Den rikaste vinner. Är alla överens?
