web-matador-start-cash = Startkapital
web-matador-max-rounds = Høyeste antall runder
web-matador-no-limit = Ingen grense

web-matador-round = Runde { $round }
web-matador-round-of = Runde { $round } av { $last }
web-matador-supply = Igjen i banken: hus { $houses }, hoteller { $hotels }
web-matador-next = Neste trekk
web-matador-buy = Kjøp
web-matador-auction = Auksjon
web-matador-no-bid = Ingen bud ennå
web-matador-your-bid = Ditt bud
web-matador-bid = By
web-matador-tap-dice = Kast terningene, og trykk på begge
web-matador-clear-die = Fjern den første terningen
web-matador-must-raise = { $name } må skaffe
web-matador-short = Det mangler { MONEY($amount) }. Selg eller pantsett, så betales gjelden når pengene er der.
web-matador-raise-money = Skaff penger
web-matador-sure-bankrupt = Går { $name } konkurs? Da er spillet slutt for { $name }.

web-matador-deeds = Skjøter
web-matador-build = Bygg
web-matador-sell = Selg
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

web-matador-trade = Bytt
web-matador-trade-with-whom = Hvem vil du handle med?
web-matador-trade-with = Handle med { $name }
web-matador-no-partner = Det er ingen å handle med akkurat nå.
web-matador-make-offer = Gi et tilbud
web-matador-send-offer = Send tilbudet
web-matador-counter = Motbud
web-matador-gives = { $name } gir
web-matador-has = Har { MONEY($amount) }

web-matador-bedtime = Leggetid
web-matador-about-stopping = Spillet er lagret, så dere kan bare fortsette en annen dag. Vil alle heller avslutte, vinner den rikeste.
web-matador-sure-stop = Er alle enige om å avslutte spillet nå?
web-matador-about-leaving = Den som må hjem, kan overlate alt til banken, eller verten kan gi plassen til en bot.
web-matador-leaves = { $name } forlater spillet
web-matador-sure-leave = Forlater { $name } spillet for godt? Banken overtar alt.
