matador-why-completes-group = That completes a group.
matador-why-blocks = Otherwise { $name } could complete a group.
matador-why-good-value = The deed is worth more than it costs.
matador-why-too-dear = The money is better spent elsewhere.
matador-why-cheaper-at-auction = Nobody else has the cash, so it will go cheaper at auction.
matador-why-lower-tax = That is the lower tax.
matador-why-best-return = No other building adds as much rent for the money.
matador-why-clears-the-way = The loan is in the way of building.
matador-why-spare-cash = The cash has no better use, and the deed earns rent again.
matador-why-funds-building = The money earns more as houses on { $field }.
matador-why-funds-deed = The money is for { $field }.
matador-why-funds-auctions = An auction may come, and then only cash counts.
matador-why-least-loss = Of the ways to raise money, this loses the least.
matador-why-hopeless = Not even selling everything would cover the debt.
matador-why-better-out = There is more to gain on the road than to save in jail.
matador-why-safer-in-jail = With those rents ahead, jail is the cheapest place to be.
matador-why-keeps-cash = More houses would leave too little for what lies ahead.
matador-why-keeps-houses = Hotels would free houses that the others need.
matador-why-nothing-to-do = There is nothing worth doing first.
matador-why-good-trade = The trade brings more than it gives away.
matador-why-poor-trade = The trade brings too little.
matador-why-helps-rival = The trade does too much for { $name }.
matador-why-other-price = At this price it would be fair.
matador-hint = { $action }. { $why }
matador-hint-limit = Go no higher than { MONEY($limit) }.
matador-remark = { $name }: “{ $why }”

matador-verdict-good = A good trade for you.
matador-verdict-lopsided = It helps you, but not enough beside what it does for the other side.
matador-verdict-poor = Not worth it for you.
matador-opinion-gains = Counting the rent to expect, it is worth about { MONEY($gain) } to you and { MONEY($theirs) } to { $name }.
matador-opinion-you-complete = You complete: { $groups }.
matador-opinion-they-complete = { $name } completes: { $groups }.
matador-opinion-ask-more = With { MONEY($amount) } more in your favour it would be good.

matador-chances-title = Chance of winning (estimate)
matador-chances-note = An estimate from { $playouts } games played on from here by experts; it may be off by { $margin }.
matador-turning-point = Round { $round }: { $event } The estimated chance for { $name } went from { $before } to { $after }.
matador-turning-rent = { $payer } lands on { $field }, and the rent to { $payee } is { MONEY($amount) }.

matador-level-unbuilt = Unbuilt
matador-level-houses = { $count } { $count ->
    [one] house
    *[other] houses
    }
matador-level-hotel = Hotel
matador-level-owned = { $count } owned
matador-odds-assumes = Where a roll ends in the long run, after cards. Every card is as likely at every draw, and owners are out of jail.
matador-odds-leave = Prisoners leave at once.
matador-odds-stay = Prisoners stay as long as they can.
matador-why-both-gain = Both sides should gain by this.
