yatzy-cli-solving = Beregner
yatzy-cli-playing = Spiller
yatzy-cli-solved = Perfekt spil giver i gennemsnit { $expected } point.

yatzy-cli-play = Valg
yatzy-cli-to-come = Point i vente
yatzy-cli-cost = Tab
yatzy-cli-more-plays = { $count } dårligere valg er udeladt; --all viser alle.

yatzy-cli-games = Spil
yatzy-cli-bot = Bot
yatzy-cli-mean = Gennemsnit
yatzy-cli-std-dev = Spredning
yatzy-cli-range = Laveste, median, højeste
yatzy-cli-zero-rate = Fik 0
