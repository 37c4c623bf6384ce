term-yatzy-turn = { $name } · Round { $round }/{ $rounds }
term-yatzy-to-bonus = { $points } to go for the bonus ({ $pace }).
term-yatzy-roll = roll
term-yatzy-roll-help = Press Enter to roll the dice.
term-yatzy-roll-by-roll = roll by roll
term-yatzy-real = Final dice, or box and score
term-yatzy-real-help = Type the dice that you ended on (3 3 5 5 5), or a box and its score (#5 15).
    Press Enter to type every roll instead: then hints and the review see them all.
term-yatzy-not-written = That is neither the dice nor a box and its score.
term-yatzy-keep = { $rolls ->
    [one] 1 roll
    *[other] { $rolls } rolls
    } left. Dice to keep, or a #box
term-yatzy-keep-help = Type the faces to keep (3 3 6), 0 to keep none, or a box by name or as #7.
term-yatzy-not-dice = A die shows 1 to 6. To fill a box now, type its name, or # and its number.
term-yatzy-box-help = Type the number or the name of the box to fill.
term-yatzy-nothing-written = There is nothing to correct yet.
term-yatzy-whose-pad = Whose score?
term-yatzy-wrong-box = Which box is wrong?
term-yatzy-wrong-box-help = Type the number or the name of the box to correct.
term-yatzy-right = { $box } has { $score }. The right score, or another box
term-yatzy-right-help = Type the right score (12), or the box to move it to, with or without its score (#3 9).
term-yatzy-outlook = The final score to be expected, round by round
term-yatzy-mistake = { $name }, round { $round }
term-yatzy-try-again = Try a mistake again
term-yatzy-upper-sum = The upper sum was { $sum }.

term-mastermind-i-break = I break the computer's code
term-mastermind-i-make = I make a code for the computer
term-mastermind-two-people = Two people play each other
term-mastermind-breaker = Who breaks the code?
term-mastermind-maker = Who makes the code?
term-mastermind-left = { $count ->
    [one] 1 guess
    *[other] { $count } guesses
    } left.
term-mastermind-probe = a probe: it can't be the code, but its clue can tell a lot
term-mastermind-ruled-out = earlier clues show that it can't be the code
term-mastermind-guess = { $name }, guess { $row }
term-mastermind-clue = { $name }, black and white for { $guess }
term-mastermind-code-was = What was the code?
term-mastermind-code-help = Type { $pegs } of the colours by symbol or by name, such as { $example }.
term-mastermind-secret = The code, which isn't shown as you type
term-mastermind-which-row = Which row?
term-mastermind-row-help = Type the number of the row whose clue was wrong.
term-mastermind-right-clue = The right black and white for { $guess }
term-mastermind-word-give-up = give up
term-mastermind-word-mind = keep
term-mastermind-word-correct = correct
term-mastermind-word-secret = secret
term-mastermind-word-abandon = abandon
term-mastermind-give-up = Give up and see the code
term-mastermind-keep-in-mind = Keep the code in mind, and give the clues myself
term-mastermind-correct = Correct a clue
term-mastermind-type-secret = Type the code, and have the true clues given for me
term-mastermind-abandon = Abandon the game, which then doesn't count
term-mastermind-reveal = Show the code, and end the game
term-mastermind-average = Guesses on average
term-mastermind-codes-left = Codes that fit, guess by guess

term-matador-turn = Take a turn
term-matador-roll-again = Roll again
term-matador-build = Buy houses
term-matador-board = Show the board
term-matador-players = Show the players
term-matador-trade = Trade
term-matador-mortgage = Mortgage
term-matador-redeem = Redeem
term-matador-sell = Sell houses
term-matador-look = Look at a deed
term-matador-exit = End or leave
term-matador-raise = Raise money
term-matador-try-double = Try for a double
term-matador-can-build = You can buy houses now.
term-matador-your-bid = { $who }; a choice or a bid
term-matador-or-dice = { $who }; a choice or the dice (3 5)
term-matador-column-field = Field
term-matador-column-group = Group
term-matador-column-owner = Owner
term-matador-column-houses = Houses
term-matador-column-hotel = Hotel
term-matador-column-here = Players
term-matador-column-name = Name
term-matador-column-cash = Cash
term-matador-column-investments = Investments
term-matador-column-worth = Total worth
term-matador-in-jail = in jail
term-matador-out = out
term-matador-has = { $name } has { $things }.
term-matador-supply = The bank has { $houses } { $houses ->
    [one] house
    *[other] houses
    } and { $hotels } { $hotels ->
    [one] hotel
    *[other] hotels
    } left.
term-matador-pot = The pot holds { MONEY($amount) }.
term-matador-rent-now = Rent now
term-matador-figures = Price { MONEY($price) }; rent from { $low } to { $high }.
term-matador-field-cash = You have { MONEY($amount) }. Which fields?
term-matador-field-short = You are { MONEY($amount) } short. Which fields?
term-matador-field-help = Type a field's number, or its name or the beginning of it.
term-matador-cannot-build = You have nowhere to build: it takes every street of a colour, and room for more.
term-matador-cannot-sell = You have no buildings to sell.
term-matador-cannot-mortgage = You have no deed to mortgage.
term-matador-cannot-redeem = You have no mortgaged deed.
term-matador-cannot-raise = You have nothing left to sell or mortgage.
term-matador-partner = Trade with whom?
term-matador-give-deeds = Deeds from { $name }
term-matador-give-pardons = Pardons from { $name }
term-matador-give-cash = Cash from { $name }
term-matador-trade-help = Type what this side gives, or 0 for nothing; deeds by number or name, such as 12, 14. You see the whole offer before it is made.
term-matador-hand-over = Let a bot play on for { $name }
term-matador-sure-out = Then { $name } is out of the game. Are you sure?
term-matador-only-bots = Only bots are left. Let them play on?
term-matador-ask-coach = Type "{ $hint }" for the coach's opinion.
term-matador-column-visits = Visits
term-matador-column-rent = Rent
term-matador-review-worth = Total worth, round by round
term-matador-review-rents = The deeds that earned most
term-matador-review-turning-points = Turning points
term-matador-gets = { $name } gets
term-matador-fields-help = Type a field's number, or its name or the beginning of it; or several, such as 7 9 10.
term-matador-counter = Counter-offer
term-yatzy-preparing = Working out perfect play for these rules
