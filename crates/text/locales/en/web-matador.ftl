web-matador-round = Round { $round }
web-matador-round-of = Round { $round } of { $last }
web-matador-supply = The bank has { $houses } { $houses ->
    [one] house
    *[other] houses
    } and { $hotels } { $hotels ->
    [one] hotel
    *[other] hotels
    } left
web-matador-next = The next move
web-matador-buy = Buy
web-matador-auction = Auction
web-matador-no-bid = No bid yet
web-matador-your-bid = Your bid
web-matador-bid = Bid
web-matador-tap-dice = Throw your dice, and tap both
web-matador-must-raise = { $name } must raise
web-matador-short = Still { MONEY($amount) } short. Sell or mortgage, and the debt is paid as soon as the cash is there.
web-matador-raise-money = Raise money
web-matador-sure-bankrupt = Is { $name } bankrupt? That means leaving the game for good.

web-matador-deeds = Deeds
web-matador-build = Build
web-matador-sell = Sell
web-matador-sure-sell = The bank has too few houses to break up the hotel. Sell { $count } buildings in the group, for { MONEY($amount) }?
web-matador-mortgage = Mortgage
web-matador-redeem = Redeem
web-matador-no-deeds = No deeds.
web-matador-for-sale = For sale from the bank
web-matador-owned-by = Owned by { $name }
web-matador-here = Here now: { $names }
web-matador-fields = All fields

web-matador-by-worth = The players, richest first
web-matador-cash = Cash
web-matador-investments = Investments
web-matador-worth = Worth
web-matador-worth-is = worth { $amount }
web-matador-in-jail = In jail
web-matador-out = Out

web-matador-trade = Trade
web-matador-trade-with-whom = Trade with whom?
web-matador-trade-with = Trade with { $name }
web-matador-no-partner = There is nobody to trade with just now.
web-matador-make-offer = Make an offer
web-matador-send-offer = Send the offer
web-matador-counter = Counter
web-matador-gives = { $name } gives
web-matador-has = Has { MONEY($amount) }

web-matador-bedtime = Bedtime
web-matador-about-stopping = If everyone would rather end it, the richest wins, and the result is marked as stopped early.
web-matador-about-leaving = Whoever has to go home can leave everything to the bank, or the host can hand the seat to a bot.
web-matador-leaves = { $name } leaves the game
web-matador-sure-leave = Is { $name } leaving for good? The bank takes everything.

web-matador-hint = Hint
web-matador-do-it = Do it
web-matador-is-it-good = Good deal?
web-matador-forecast = Forecast
web-matador-odds = Odds
web-matador-odds-key = Of 100 rolls, so many end on each field
web-matador-seldom = seldom
web-matador-often = often
web-matador-odds-stay = Prisoners stay in jail
web-matador-lands-here = { $share } of all rolls end here.
web-matador-payback = What pays best?
web-matador-about-payback = How many of the opponents' turns it takes, at best, before the rent has paid for a group's deeds and buildings. Tap a group to see every level.
web-matador-turns = { $turns } turns
web-matador-invested = Invested
web-matador-rent-a-turn = Rent a turn
web-matador-paid-back = Turns to pay back
web-matador-worth-over-time = Worth over time
web-matador-round-axis = Round
web-matador-turning-points = Turning points
web-matador-no-turning-points = No single turn changed the chances much.
web-matador-rent-by-deed = Rent by deed
web-matador-no-rent = Nobody paid any rent.
web-matador-visits = { $name } · { $visits } { $visits ->
    [one] visit
    *[other] visits
    }
web-matador-other-deeds = { $count } more
web-matador-completes = whole group
web-matador-offers = { $name } offers { $partner } a trade.
web-matador-jail-tries = { $name } is in jail, with { $tries } { $tries ->
    [one] try
    *[other] tries
    } for a double.
web-matador-about-pausing = The game is saved, and waits for you on the start page.
web-matador-another-day = Go on another day
web-matador-ask-others = That takes a yes from { $names }. Propose it?
web-matador-proposes = { $name } proposes: { $what }. The richest would win.
web-matador-awaiting = Waiting for { $names }.
web-matador-agree = Agree
web-matador-play-on = Play on
