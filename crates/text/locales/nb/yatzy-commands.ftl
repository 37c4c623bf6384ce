yatzy-cli-solving = Beregner
yatzy-cli-playing = Spiller
yatzy-cli-solved = Perfekt spill gir i snitt { $expected } poeng.

yatzy-cli-play = Valg
yatzy-cli-to-come = Poeng i vente
yatzy-cli-cost = Tap
yatzy-cli-more-plays = { $count } dårligere valg er utelatt; --all viser alle.

yatzy-cli-games = Spill
yatzy-cli-bot = Bot
yatzy-cli-mean = Snitt
yatzy-cli-std-dev = Standardavvik
yatzy-cli-range = Laveste, median, høyeste
yatzy-cli-zero-rate = Fikk 0
