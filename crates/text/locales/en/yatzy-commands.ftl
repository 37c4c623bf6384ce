yatzy-cli-solving = Solving
yatzy-cli-playing = Playing
yatzy-cli-solved = Perfect play scores { $expected } points on average.

yatzy-cli-play = Play
yatzy-cli-to-come = Points to come
yatzy-cli-cost = Cost
yatzy-cli-more-plays = { $count ->
    [one] One worse play is
    *[other] { $count } worse plays are
    } left out; --all lists everything.

yatzy-cli-games = Games
yatzy-cli-bot = Bot
yatzy-cli-mean = Mean
yatzy-cli-std-dev = Standard deviation
yatzy-cli-range = Lowest, median, highest
yatzy-cli-zero-rate = Got 0
