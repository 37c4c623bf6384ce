web-matador-round = Runde { $round }
web-matador-round-of = Runde { $round } av { $last }
web-matador-supply = Banken har { $houses } hus og { $hotels } { $hotels ->
    [one] hotell
    *[other] hoteller
    } igjen
web-matador-next = Neste trekk
web-matador-buy = Kjøp
web-matador-auction = Auksjon
web-matador-no-bid = Ingen bud ennå
web-matador-your-bid = Ditt bud
web-matador-bid = By
web-matador-tap-dice = Kast terningene, og trykk på det de viser
web-matador-must-raise = { $name } må skaffe
web-matador-short = Det mangler { MONEY($amount) }. Selg eller pantsett, så betales gjelden når pengene er der.
web-matador-raise-money = Skaff penger
web-matador-sure-bankrupt = Går { $name } konkurs? Da er spillet slutt for { $name }.

web-matador-deeds = Skjøter
web-matador-build = Bygg
web-matador-sell = Selg
web-matador-sure-sell = Banken har for få hus til å veksle inn hotellet. Vil du selge { $count } bygninger i gruppen for { MONEY($amount) }?
web-matador-mortgage = Pantsett
web-matador-redeem = Innløs
web-matador-no-deeds = Ingen skjøter.
web-matador-for-sale = Til salgs hos banken
web-matador-owned-by = Eies av { $name }
web-matador-here = Står her: { $names }
web-matador-fields = Alle felt

web-matador-by-worth = Spillerne, den rikeste først
web-matador-cash = Kontanter
web-matador-investments = Investeringer
web-matador-worth = Formue
web-matador-worth-is = formue { $amount }
web-matador-in-jail = I fengsel
web-matador-out = Ute

web-matador-trade = Handel
web-matador-trade-with-whom = Hvem vil du handle med?
web-matador-trade-with = Handle med { $name }
web-matador-no-partner = Det er ingen å handle med akkurat nå.
web-matador-make-offer = Gi et tilbud
web-matador-send-offer = Send tilbudet
web-matador-counter = Motbud
web-matador-gives = { $name } gir
web-matador-has = Har { MONEY($amount) }

web-matador-bedtime = Leggetid
web-matador-about-stopping = Hvis alle heller vil avslutte, vinner den rikeste, og resultatet merkes som stoppet før tiden.
web-matador-about-leaving = Den som må hjem, kan overlate alt til banken, eller verten kan gi plassen til en bot.
web-matador-leaves = { $name } forlater spillet
web-matador-sure-leave = Forlater { $name } spillet for godt? Banken overtar alt.

web-matador-hint = Tips
web-matador-do-it = Gjør det
web-matador-is-it-good = God handel?
web-matador-forecast = Prognose
web-matador-odds = Odds
web-matador-odds-key = Så mange av 100 kast ender på hvert felt
web-matador-seldom = sjelden
web-matador-often = ofte
web-matador-odds-stay = Fanger blir i fengselet
web-matador-lands-here = { $share } av alle kast ender her.
web-matador-payback = Hva lønner seg?
web-matador-about-payback = Så mange av motstandernes turer tar det i beste fall før leien har betalt for en gruppes skjøter og bygninger. Trykk på en gruppe for å se alle trinn.
web-matador-turns = { $turns } turer
web-matador-invested = Investert
web-matador-rent-a-turn = Leie per tur
web-matador-paid-back = Turer til det er tjent inn
web-matador-worth-over-time = Formue gjennom spillet
web-matador-round-axis = Runde
web-matador-turning-points = Vendepunkter
web-matador-no-turning-points = Ingen enkelt tur endret sjansene mye.
web-matador-rent-by-deed = Leie per skjøte
web-matador-no-rent = Det ble ikke betalt leie.
web-matador-visits = { $name } · { $visits } besøk
web-matador-other-deeds = { $count } til
web-matador-completes = hel gruppe
web-matador-offers = { $name } tilbyr { $partner } en handel.
web-matador-jail-tries = { $name } er i fengsel og har { $tries } forsøk på to like.
web-matador-about-pausing = Spillet er lagret og venter på dere på forsiden.
web-matador-another-day = Fortsett en annen dag
web-matador-ask-others = Det krever et ja fra { $names }. Vil du foreslå det?
web-matador-proposes = { $name } foreslår: { $what }. Da vinner den rikeste.
web-matador-awaiting = Venter på { $names }.
web-matador-agree = Enig
web-matador-play-on = Spill videre
