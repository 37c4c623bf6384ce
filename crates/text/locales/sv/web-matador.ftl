web-matador-start-cash = Startkapital
web-matador-max-rounds = Högsta antal rundor
web-matador-no-limit = Ingen gräns

web-matador-round = Runda { $round }
web-matador-round-of = Runda { $round } av { $last }
web-matador-supply = Kvar i banken: hus { $houses }, hotell { $hotels }
web-matador-next = Nästa drag
web-matador-buy = Köp
web-matador-auction = Auktion
web-matador-no-bid = Inget bud än
web-matador-your-bid = Ditt bud
web-matador-bid = Bjud
web-matador-tap-dice = Slå tärningarna och tryck på båda
web-matador-clear-die = Rensa den första tärningen
web-matador-must-raise = { $name } måste skaffa
web-matador-short = Det fattas { MONEY($amount) }. Sälj eller inteckna, så betalas skulden när pengarna finns.
web-matador-raise-money = Skaffa pengar
web-matador-sure-bankrupt = Går { $name } i konkurs? Då är spelet slut för { $name }.

web-matador-deeds = Lagfarter
web-matador-build = Bygg
web-matador-sell = Sälj
web-matador-mortgage = Inteckna
web-matador-redeem = Lös in
web-matador-no-deeds = Inga lagfarter.
web-matador-for-sale = Till salu hos banken
web-matador-owned-by = Ägs av { $name }
web-matador-here = Står här: { $names }
web-matador-fields = Alla rutor

web-matador-by-worth = Spelarna, den rikaste först
web-matador-cash = Kontanter
web-matador-investments = Investeringar
web-matador-worth = Förmögenhet
web-matador-worth-is = totalt { $amount }
web-matador-in-jail = I fängelse
web-matador-out = Ute

web-matador-trade = Byt
web-matador-trade-with-whom = Vem vill du byta med?
web-matador-trade-with = Byt med { $name }
web-matador-no-partner = Det finns ingen att byta med just nu.
web-matador-make-offer = Lägg ett bud
web-matador-send-offer = Skicka budet
web-matador-counter = Motbud
web-matador-gives = { $name } ger
web-matador-has = Har { MONEY($amount) }

web-matador-bedtime = Läggdags
web-matador-about-stopping = Spelet är sparat, så ni kan fortsätta en annan dag. Vill alla hellre sluta vinner den rikaste.
web-matador-sure-stop = Är alla överens om att avsluta spelet nu?
web-matador-about-leaving = Den som måste gå hem kan lämna allt till banken, eller så kan värden ge platsen till en bot.
web-matador-leaves = { $name } lämnar spelet
web-matador-sure-leave = Lämnar { $name } spelet för gott? Banken tar över allt.
