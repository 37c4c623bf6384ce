matador-kind-start = Start
matador-kind-street = Street
matador-kind-shipping = Shipping line
matador-kind-brewery = Brewery
matador-kind-chance = Chance
matador-kind-income-tax = Income tax
matador-kind-state-tax = State tax
matador-kind-jail = Visiting jail
matador-kind-parking = Parking
matador-kind-go-to-jail = Go to jail

matador-group-blue = Blue
matador-group-orange = Orange
matador-group-green = Green
matador-group-grey = Grey
matador-group-red = Red
matador-group-white = White
matador-group-yellow = Yellow
matador-group-purple = Purple
matador-group-shipping = Shipping
matador-group-brewery = Breweries

matador-about-start = Pays { MONEY($salary) } to whoever passes.
matador-about-chance = Draw a card.
matador-about-income-tax = Pay { MONEY($tax) } or a tenth of all you own.
matador-about-jail = Nothing happens to visitors.
matador-about-parking = Nothing happens here.
matador-about-pot = Whoever lands here takes the pot.

matador-deed-price = Price
matador-deed-rent = Rent
matador-deed-whole-group = With the whole group
matador-deed-houses = With { $count } { $count ->
    [one] house
    *[other] houses
    }
matador-deed-hotel = With a hotel
matador-deed-lines = With { $count } { $count ->
    [one] line
    *[other] lines
    }
matador-deed-breweries = With { $count } { $count ->
    [one] brewery
    *[other] breweries
    }
matador-deed-house-price = A house or the hotel
matador-deed-loan = Mortgage value
matador-deed-redemption = To redeem
matador-rent-per-pip = { MONEY($amount) } × the roll
matador-rent-mortgaged = mortgaged
matador-rent-owner-in-jail = owner in jail

matador-party-bank = the bank
matador-party-pot = the pot
matador-bundle-nothing = nothing
matador-bundle-mortgaged = { $field } (mortgaged)
matador-bundle-pardons = { $count } { $count ->
    [one] pardon
    *[other] pardons
    }
matador-exchange = { $give } for { $take }

matador-do-roll = Roll
matador-do-pay-fine = Pay { MONEY($amount) } and leave jail
matador-do-use-pardon = Use a pardon
matador-do-buy = Buy { $field } for { MONEY($amount) }
matador-do-dont-buy = Don't buy
matador-do-auction = Put it up for auction
matador-do-bid = Bid { MONEY($amount) }
matador-do-pass = Pass
matador-do-tax-fixed = Pay { MONEY($amount) }
matador-do-tax-tenth = Pay 10%: { MONEY($amount) }
matador-do-build-house = Build a house on { $field } for { MONEY($amount) }
matador-do-build-hotel = Build a hotel on { $field } for { MONEY($amount) }
matador-do-sell-house = Sell a house on { $field } for { MONEY($amount) }
matador-do-sell-hotel = Sell the hotel on { $field } for { MONEY($amount) }
matador-do-sell-many = Sell the hotel on { $field } and { $more } more in its group, as the bank is short of houses, for { MONEY($amount) }
matador-do-mortgage = Mortgage { $field } for { MONEY($amount) }
matador-do-redeem = Redeem { $field } for { MONEY($amount) }
matador-do-offer = Make { $name } an offer: { $terms }
matador-do-accept = Accept
matador-do-decline = Decline
matador-do-counter = Counter with { $terms }
matador-do-withdraw = Withdraw the offer
matador-do-go-bankrupt = Go bankrupt
matador-do-leave = Leave the game
matador-do-stop-now = End the game now
matador-do-stop-after-round = End the game after this round

matador-now-roll = { $name } is to roll.
matador-now-roll-again = { $name } threw a double and rolls again.
matador-now-jail = { $name } is in jail, and can pay, use a pardon or try for a double.
matador-now-dice = What do the dice show for { $name }?
matador-now-buy = { $name } can buy { $field } for { MONEY($amount) }.
matador-now-first-bid = { $field } is up for auction. { $name } can open the bidding.
matador-now-bid = { $leader } has bid { MONEY($amount) } for { $field }. { $name } can bid or pass.
matador-now-tax = { $name } pays income tax: { MONEY($fixed) }, or 10%, which is { MONEY($tenth) }.
matador-now-debt = { $name } owes { MONEY($amount) } to { $creditor } and is { MONEY($short) } short.

matador-dealt = { $name } is dealt { $field } and pays { MONEY($amount) }.
matador-dealt-free = { $name } is dealt { $field }, and can't pay for it.
matador-rolled = { $name } rolls { $first } and { $second }.
matador-rolled-double = { $name } rolls { $first } and { $first }: a double.
matador-moved = { $name } drives to { $field } ({ $number }).
matador-moved-back = { $name } backs up to { $field } ({ $number }).
matador-drew = { $name } draws a card: “{ $text }”
matador-grant-denied = { $name } is worth { MONEY($amount) }, too much for the grant.
matador-jailed = { $name } goes to jail.
matador-jailed-for-doubles = Three doubles in a row: { $name } goes to jail.
matador-stayed = { $name } stays in jail, with { $tries } { $tries ->
    [one] try
    *[other] tries
    } left.
matador-released = { $name } is out of jail.
matador-pardoned = { $name } hands in a pardon and is free.
matador-served-time = That was the third try: { $name } is let out.
matador-paid-salary = { $payee } collects { MONEY($amount) } at Start.
matador-paid-rent = { $payer } pays { MONEY($amount) } in rent to { $payee }.
matador-paid-tax = { $payer } pays { MONEY($amount) } in tax to { $payee }.
matador-paid-fine = { $payer } pays { $payee } a fine of { MONEY($amount) }.
matador-paid-other = { $payer } pays { MONEY($amount) } to { $payee }.
matador-received = { $payee } gets { MONEY($amount) } from { $payer }.
matador-waived-mortgaged = { $field } is mortgaged, so no rent is due.
matador-waived-jail = { $name } is in jail and collects no rent.
matador-bought = { $name } buys { $field } for { MONEY($amount) }.
matador-not-bought = { $name } doesn't buy { $field }.
matador-auction-began = { $field } is up for auction.
matador-bid = { $name } bids { MONEY($amount) }.
matador-passed = { $name } passes.
matador-auction-won = Sold! { $name } gets { $field } for { MONEY($amount) }.
matador-unsold = Nobody bids, so the bank keeps { $field }.
matador-built-house = { $name } builds a house on { $field } for { MONEY($amount) }.
matador-built-hotel = { $name } builds a hotel on { $field } for { MONEY($amount) }.
matador-sold-house = { $name } sells a house on { $field } for { MONEY($amount) }.
matador-sold-hotel = { $name } sells the hotel on { $field } for { MONEY($amount) }.
matador-mortgaged = { $name } mortgages { $field } for { MONEY($amount) }.
matador-redeemed = { $name } redeems { $field } for { MONEY($amount) }.
matador-offered = { $name } makes { $partner } an offer: { $terms }.
matador-countered = { $name } makes { $partner } a counter-offer: { $terms }.
matador-traded = It's a deal with { $partner }: { $name } gives { $terms }.
matador-declined = { $name } declines.
matador-withdrawn = { $name } withdraws the offer.
matador-owes = { $name } owes { MONEY($amount) } to { $creditor } and hasn't the cash.
matador-bankrupt = { $name } is bankrupt, and { $creditor } takes over what is left.
matador-left = { $name } leaves the game, and the bank takes over.
matador-last-round = Round { $round } is the last.
matador-won-last-standing = { $names } is the last one standing, and wins!
matador-won-richest = The game is over: { $names } is the richest, and wins!
matador-won-shared = The game is over: { $names } share the win.

matador-rule-start-cash = Starting cash
matador-rule-start-cash-set = { MONEY($value) } to start with
matador-rule-max-rounds = Round limit
matador-rule-max-rounds-open = No limit
matador-rule-max-rounds-set = At most { $value } { $value ->
    [one] round
    *[other] rounds
    }
matador-rule-no-auctions = No auctions
matador-rule-rent-in-jail = Rent while in jail
matador-rule-third-miss-fine = A fine after the third miss in jail
matador-rule-parking-pot = A pot on Parking
matador-rule-double-start = Double pay for landing on Start
matador-rule-unlimited-buildings = Unlimited buildings
matador-rule-quick = Quick game: two deeds each

matador-how-turn = Everyone starts with { MONEY($cash) }. Roll two dice and drive that far; passing Start pays { MONEY($salary) }. A double gives another roll, but three in a row mean jail.
matador-how-buy = Land on a free street, shipping line or brewery, and you can buy it. Whoever lands there later pays you rent.
matador-how-auction = What you don't buy is auctioned.
matador-how-build = With every street of a colour the rent doubles, and before a roll you can build on them, evenly: four houses each, then hotels. Trade with the others to complete your colours.
matador-how-jail = Leave jail by paying { MONEY($fine) }, using a pardon or rolling a double. After three misses you are let out.
matador-how-jail-rent = While in jail you collect no rent.
matador-how-debt = Short of cash, you sell buildings at half price, mortgage deeds or trade. If that isn't enough, you are bankrupt.
matador-how-end = The last player standing wins, or the richest if the game stops earlier.
matador-how-house-rules = House rules: { $rules }.

matador-error-bad-player-count = Matador is for { $least } to { $most } players.
matador-error-bad-start-cash = The starting cash is { MONEY($least) } to { MONEY($most) }.
matador-error-bad-max-rounds = The round limit is { $least } to { $most }.
matador-error-no-such-field = Fields are numbered 1 to 40.
matador-error-game-over = The game is over.
matador-error-not-playing = That player isn't in the game.
matador-error-not-your-turn = Play is waiting for someone else.
matador-error-not-now = That isn't the decision at hand.
matador-error-only-before-roll = That can be done only before a roll.
matador-error-debt-first = The debt has to be settled first.
matador-error-already-last-round = This is the last round already.
matador-error-wrong-chance = Play isn't waiting for that roll, card or deed.
matador-error-too-little-cash = That takes { MONEY($needed) }, and you have { MONEY($cash) }.
matador-error-bid-too-low = The lowest bid is { MONEY($least) }.
matador-error-not-in-jail = You aren't in jail.
matador-error-no-pardon = You have no pardon.
matador-error-can-still-pay = You can still pay, by selling and mortgaging.
matador-error-not-a-deed = { $field } can't be owned.
matador-error-not-owner = You don't own { $field }.
matador-error-not-a-street = Nothing can be built on { $field }.
matador-error-group-incomplete = To build on { $field } you need every street of its colour.
matador-error-group-mortgaged = To build on { $field }, first redeem every street of its colour.
matador-error-has-hotel = { $field } has a hotel already.
matador-error-build-evenly = Build evenly: another street in the group has fewer houses than { $field }.
matador-error-no-houses-left = The bank has no houses left.
matador-error-no-hotels-left = The bank has no hotels left.
matador-error-no-buildings = { $field } has no buildings.
matador-error-sell-evenly = Sell evenly: another street in the group has more buildings than { $field }.
matador-error-group-has-buildings = The buildings in the group of { $field } have to be sold first.
matador-error-already-mortgaged = { $field } is mortgaged already.
matador-error-not-mortgaged = { $field } isn't mortgaged.
matador-error-offer-open = The open offer has to be answered first.
matador-error-no-offer = No offer is open.
matador-error-not-your-offer = Only the one who made an offer can withdraw it.
matador-error-bad-partner = A trade takes another player who is still in the game.
matador-error-one-sided = Each side has to give something.
matador-error-negative-cash = An amount can't be negative.
matador-error-lacks-cash = The one who would pay hasn't that much cash.
matador-error-lacks-deed = The one who would give { $field } doesn't own it.
matador-error-lacks-pardon = The one who would give pardons hasn't that many.
matador-error-too-many-counters = After { $most } counter-offers, accept or decline.
matador-error-debt-uncovered = After that trade the debt still couldn't be paid.

matador-error-impossible-position = { $flaw }
matador-flaw-players = The players' places don't add up.
matador-flaw-money = An amount of money is out of bounds.
matador-flaw-deeds = The deeds and their owners don't add up.
matador-flaw-buildings = The buildings can't stand like that.
matador-flaw-cards = The cards don't make up the deck.
matador-flaw-turn = The round or the turn is impossible.
matador-flaw-decision = The decision at hand doesn't fit the board.
matador-flaw-offers = An offer is impossible.
matador-do-play-on = Play on after all
matador-stop-agreed = The game ends early, as { $name } proposed.
matador-stop-called-off = { $name } wants to play on, so the game doesn't end after this round.
matador-stopped = The game is stopped. Richest: { $names }.
matador-stop-alone = Against bots alone, a stopped game is no win. End it anyway?
matador-stop-together = The richest wins. Does everyone agree?
