web-matador-round = Runde { $round }
web-matador-round-of = Runde { $round } af { $last }
web-matador-supply = Banken har { $houses } { $houses ->
    [one] hus
    *[other] huse
    } og { $hotels } { $hotels ->
    [one] hotel
    *[other] hoteller
    } tilbage
web-matador-next = Næste træk
web-matador-buy = Køb
web-matador-auction = Auktion
web-matador-no-bid = Intet bud endnu
web-matador-your-bid = Dit bud
web-matador-bid = Byd
web-matador-tap-dice = Slå med terningerne, og tryk på det, de viser
web-matador-must-raise = { $name } skal skaffe
web-matador-short = Der mangler { MONEY($amount) }. Sælg eller pantsæt, så betales gælden, når pengene er der.
web-matador-raise-money = Skaf penge
web-matador-sure-bankrupt = Går { $name } fallit? Så er spillet slut for { $name }.

web-matador-deeds = Skøder
web-matador-build = Byg
web-matador-sell = Sælg
web-matador-sure-sell = Banken har for få huse til at veksle hotellet. Vil du sælge { $count } bygninger i gruppen for { MONEY($amount) }?
web-matador-mortgage = Pantsæt
web-matador-redeem = Indfri
web-matador-no-deeds = Ingen skøder.
web-matador-for-sale = Til salg hos banken
web-matador-owned-by = Ejes af { $name }
web-matador-here = Holder her: { $names }
web-matador-fields = Alle felter

web-matador-by-worth = Spillerne, den rigeste først
web-matador-cash = Kontanter
web-matador-investments = Investeringer
web-matador-worth = Formue
web-matador-worth-is = formue { $amount }
web-matador-in-jail = I fængsel
web-matador-out = Ude

web-matador-trade = Handel
web-matador-trade-with-whom = Hvem vil du handle med?
web-matador-trade-with = Handl med { $name }
web-matador-no-partner = Der er ingen at handle med lige nu.
web-matador-make-offer = Giv et tilbud
web-matador-send-offer = Send tilbuddet
web-matador-counter = Modbud
web-matador-gives = { $name } giver
web-matador-has = Har { MONEY($amount) }

web-matador-bedtime = Sengetid
web-matador-about-stopping = Hvis alle hellere vil slutte, vinder den rigeste, og resultatet markeres som stoppet før tid.
web-matador-about-leaving = Den, der skal hjem, kan overlade alt til banken, eller værten kan give pladsen til en bot.
web-matador-leaves = { $name } forlader spillet
web-matador-sure-leave = Forlader { $name } spillet helt? Banken overtager det hele.

web-matador-hint = Tip
web-matador-do-it = Gør det
web-matador-is-it-good = God handel?
web-matador-forecast = Prognose
web-matador-odds = Odds
web-matador-odds-key = Så mange af 100 slag ender på hvert felt
web-matador-seldom = sjældent
web-matador-often = ofte
web-matador-odds-stay = Fanger bliver i fængslet
web-matador-lands-here = { $share } af alle slag ender her.
web-matador-payback = Hvad betaler sig?
web-matador-about-payback = Så mange af modstandernes ture går der i bedste fald, før lejen har betalt en gruppes skøder og bygninger. Tryk på en gruppe for at se alle trin.
web-matador-turns = { $turns } ture
web-matador-invested = Investeret
web-matador-rent-a-turn = Leje pr. tur
web-matador-paid-back = Ture, til det er tjent hjem
web-matador-worth-over-time = Formue gennem spillet
web-matador-round-axis = Runde
web-matador-turning-points = Vendepunkter
web-matador-no-turning-points = Ingen enkelt tur ændrede chancerne meget.
web-matador-rent-by-deed = Leje pr. skøde
web-matador-no-rent = Der blev ikke betalt leje.
web-matador-visits = { $name } · { $visits } besøg
web-matador-other-deeds = { $count } mere
web-matador-completes = hel gruppe
web-matador-offers = { $name } tilbyder { $partner } en handel.
web-matador-jail-tries = { $name } er i fængsel og har { $tries } forsøg på to ens.
web-matador-about-pausing = Spillet er gemt og venter på jer på forsiden.
web-matador-another-day = Fortsæt en anden dag
web-matador-ask-others = Det kræver et ja fra { $names }. Vil du foreslå det?
web-matador-proposes = { $name } foreslår: { $what }. Så vinder den rigeste.
web-matador-awaiting = Venter på { $names }.
web-matador-agree = Enig
web-matador-play-on = Spil videre
