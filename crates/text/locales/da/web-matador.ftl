web-matador-start-cash = Startkapital
web-matador-max-rounds = Højeste antal runder
web-matador-no-limit = Ingen grænse

web-matador-round = Runde { $round }
web-matador-round-of = Runde { $round } af { $last }
web-matador-supply = Tilbage i banken: huse { $houses }, hoteller { $hotels }
web-matador-next = Næste træk
web-matador-buy = Køb
web-matador-auction = Auktion
web-matador-no-bid = Intet bud endnu
web-matador-your-bid = Dit bud
web-matador-bid = Byd
web-matador-tap-dice = Slå med terningerne, og tryk på begge
web-matador-clear-die = Ryd den første terning
web-matador-must-raise = { $name } skal skaffe
web-matador-short = Der mangler { MONEY($amount) }. Sælg eller pantsæt, så betales gælden, når pengene er der.
web-matador-raise-money = Skaf penge
web-matador-sure-bankrupt = Går { $name } fallit? Så er spillet slut for { $name }.

web-matador-deeds = Skøder
web-matador-build = Byg
web-matador-sell = Sælg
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

web-matador-trade = Byt
web-matador-trade-with-whom = Hvem vil du handle med?
web-matador-trade-with = Handl med { $name }
web-matador-no-partner = Der er ingen at handle med lige nu.
web-matador-make-offer = Giv et tilbud
web-matador-send-offer = Send tilbuddet
web-matador-counter = Modbud
web-matador-gives = { $name } giver
web-matador-has = Har { MONEY($amount) }

web-matador-bedtime = Sengetid
web-matador-about-stopping = Spillet er gemt, så I kan bare fortsætte en anden dag. Vil alle hellere slutte, vinder den rigeste.
web-matador-sure-stop = Er alle enige om at slutte spillet nu?
web-matador-about-leaving = Den, der skal hjem, kan overlade alt til banken, eller værten kan give pladsen til en bot.
web-matador-leaves = { $name } forlader spillet
web-matador-sure-leave = Forlader { $name } spillet helt? Banken overtager det hele.
