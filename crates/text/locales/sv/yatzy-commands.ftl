yatzy-cli-solving = Beräknar
yatzy-cli-playing = Spelar
yatzy-cli-solved = Perfekt spel ger i snitt { $expected } poäng.

yatzy-cli-play = Val
yatzy-cli-to-come = Poäng att vänta
yatzy-cli-cost = Förlust
yatzy-cli-more-plays = { $count } sämre val visas inte; --all visar alla.

yatzy-cli-games = Spel
yatzy-cli-bot = Bot
yatzy-cli-mean = Medel
yatzy-cli-std-dev = Standardavvikelse
yatzy-cli-range = Lägst, median, högst
yatzy-cli-zero-rate = Fick 0
