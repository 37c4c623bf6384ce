matador-why-completes-group = Så er gruppen samlet.
matador-why-blocks = Ellers kan { $name } samle en gruppe.
matador-why-good-value = Skødet er mere værd, end det koster.
matador-why-too-dear = Pengene gør mere gavn andre steder.
matador-why-cheaper-at-auction = Ingen andre har råd, så det bliver billigere på auktion.
matador-why-lower-tax = Det er den laveste skat.
matador-why-best-return = Ingen anden bygning giver så meget leje for pengene.
matador-why-clears-the-way = Lånet skal indfries, før der kan bygges.
matador-why-spare-cash = Pengene ligger alligevel bare, og skødet giver leje igen.
matador-why-funds-building = Pengene giver mere som huse på { $field }.
matador-why-funds-deed = Pengene skal bruges til { $field }.
matador-why-funds-auctions = Der kan komme en auktion, og så tæller kun kontanter.
matador-why-least-loss = Det er den billigste måde at skaffe penge på.
matador-why-hopeless = Gælden kan ikke dækkes, selv hvis alt bliver solgt.
matador-why-better-out = Der er mere at hente på vejen end at spare i fængslet.
matador-why-safer-in-jail = Med den leje, der venter forude, er fængslet det billigste sted at bo.
matador-why-keeps-cash = Med flere huse ville der være for lidt tilbage til det, der venter.
matador-why-keeps-houses = Hoteller ville frigive huse, som de andre mangler.
matador-why-nothing-to-do = Der er ikke noget, det kan betale sig at gøre først.
matador-why-good-trade = Handlen giver mere, end den koster.
matador-why-poor-trade = Handlen giver for lidt.
matador-why-helps-rival = Handlen hjælper { $name } for meget.
matador-why-other-price = Til den pris ville det være rimeligt.
matador-hint = { $action }. { $why }
matador-hint-limit = Giv højst { MONEY($limit) }.
matador-remark = { $name }: »{ $why }«

matador-verdict-good = En god handel for dig.
matador-verdict-lopsided = Du vinder på den, men modparten vinder for meget.
matador-verdict-poor = Den kan ikke betale sig for dig.
matador-opinion-gains = Med den forventede leje er den omkring { MONEY($gain) } værd for dig og { MONEY($theirs) } for { $name }.
matador-opinion-you-complete = Du får hele gruppen: { $groups }.
matador-opinion-they-complete = { $name } får hele gruppen: { $groups }.
matador-opinion-ask-more = Med { MONEY($amount) } mere til dig ville den være god.

matador-chances-title = Vinderchance (skøn)
matador-chances-note = Et skøn ud fra { $playouts } spil, som eksperter har spillet videre herfra; det kan afvige med { $margin }.
matador-turning-point = Runde { $round }: { $event } Den skønnede chance for { $name } gik fra { $before } til { $after }.
matador-turning-rent = { $payer } lander på { $field }, og lejen til { $payee } er { MONEY($amount) }.

matador-level-unbuilt = Ubebygget
matador-level-houses = { $count } { $count ->
    [one] hus
    *[other] huse
    }
matador-level-hotel = Hotel
matador-level-owned = Ejer { $count }
matador-odds-assumes = Hvor et slag ender i det lange løb, efter kort. Alle kort er lige sandsynlige hver gang, og ejerne er ikke i fængsel.
matador-odds-leave = Fanger går ud med det samme.
matador-odds-stay = Fanger bliver, så længe de kan.
matador-why-both-gain = Det her burde gavne begge parter.
