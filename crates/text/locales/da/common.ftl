language-name = Dansk
list-and = { $first } og { $last }

title-yatzy = Yatzy
title-mastermind = Mastermind
title-matador = Matador

level-easy = let
level-medium = mellem
level-expert = ekspert
level-perfect = perfekt

refusal-empty-name = Et navn må ikke være tomt.
refusal-long-name = Et navn må højst have { $max } tegn.
refusal-same-name = To spillere kan ikke begge hedde { $name }.
refusal-no-such-level = Dette spil har ingen bot, der hedder { $level }.
refusal-no-such-seat = Der er ingen plads { $seat }.
refusal-no-such-face = En terning viser 1 til 6.
refusal-dice-not-wanted = Denne spiller skal ikke slå nu.
refusal-wrong-dice-count = Indtast { $count } { $count ->
    [one] terning
    *[other] terninger
    }.
refusal-needs-real-dice = Det kan man kun i spil med rigtige terninger.
refusal-nothing-to-decide = Denne spiller har ikke noget at tage stilling til nu.
refusal-hints-off = Tip er slået fra ved dette bord.
refusal-nothing-to-undo = Der er ikke noget at fortryde.
refusal-other-has-decided = Det er for sent at fortryde: En anden spiller har valgt i mellemtiden.
refusal-already-revealed = Det er for sent at fortryde: Et slag, et kort eller et svar er allerede blevet vist.
refusal-holds-secret = Et spil med en skjult kode kan først hentes, når det er slut.

load-save-too-large = Filen er for stor: et gemt spil fylder højst { $megabytes } MB.
load-save-truncated = Det gemte spil er tomt eller afkortet.
load-not-a-save = Dette er ikke et gemt spil.
load-save-damaged = Det gemte spil er beskadiget ved linje { $line } ({ $detail }).
load-save-too-new = Spillet er gemt med en nyere udgave af Spillebord (format { $format }). Opdater for at åbne det.
load-other-game = Filen hører til et andet spil: { $game }.
load-save-impossible = Det gemte spil hænger ikke sammen. { $cause }
history-broken = Spillets historik passer ikke med stillingen. I kan spille videre, men kun fortryde og gennemgå herfra.

input-not-yes-or-no = Svar ja eller nej.
input-not-a-number = Skriv et tal, 0 eller mere.
input-not-whole = Skriv ét helt tal uden decimaler.
input-too-large = Det tal er for stort.
input-unknown = »{ $typed }« er ikke en af mulighederne.
input-ambiguous = Det passer på { $names }. Skriv mere af navnet.
rules-standard = Almindelige regler
rules-differ = Afviger fra de almindelige regler
refusal-not-your-turn = En bot spiller på denne plads.
refusal-seats-are-final = Spillet er slut, så pladserne kan ikke ændres.
