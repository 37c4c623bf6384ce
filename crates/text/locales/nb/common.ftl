language-name = Norsk
list-and = { $first } og { $last }

title-yatzy = Yatzy
title-mastermind = Mastermind
title-matador = Matador

level-easy = lett
level-medium = middels
level-expert = ekspert
level-perfect = perfekt

refusal-empty-name = Et navn kan ikke være tomt.
refusal-long-name = Et navn kan ha høyst { $max } tegn.
refusal-same-name = To spillere kan ikke begge hete { $name }.
refusal-no-such-level = Dette spillet har ingen bot som heter { $level }.
refusal-no-such-seat = Det finnes ingen plass { $seat }.
refusal-no-such-face = En terning viser 1 til 6.
refusal-dice-not-wanted = Denne spilleren skal ikke kaste nå.
refusal-wrong-dice-count = Skriv inn { $count } { $count ->
    [one] terning
    *[other] terninger
    }.
refusal-needs-real-dice = Det går bare i spill med ekte terninger.
refusal-nothing-to-decide = Denne spilleren har ingenting å ta stilling til nå.
refusal-hints-off = Tips er slått av ved dette bordet.
refusal-nothing-to-undo = Det er ingenting å angre.
refusal-other-has-decided = Det er for sent å angre: En annen spiller har valgt i mellomtiden.
refusal-already-revealed = Det er for sent å angre: Et kast, et kort eller et svar er allerede vist.
refusal-holds-secret = Et spill med en skjult kode kan først lastes ned når det er over.

load-save-too-large = Filen er for stor: et lagret spill er på høyst { $megabytes } MB.
load-save-truncated = Det lagrede spillet er tomt eller avkortet.
load-not-a-save = Dette er ikke et lagret spill.
load-save-damaged = Det lagrede spillet er skadet ved linje { $line } ({ $detail }).
load-save-too-new = Spillet er lagret med en nyere versjon av Spillebord (format { $format }). Oppdater for å åpne det.
load-other-game = Filen hører til et annet spill: { $game }.
load-save-impossible = Det lagrede spillet henger ikke sammen. { $cause }
history-broken = Historikken stemmer ikke med stillingen. Dere kan spille videre, men bare angre og gå gjennom spillet herfra.

input-not-yes-or-no = Svar ja eller nei.
input-not-a-number = Skriv et tall, 0 eller mer.
input-not-whole = Skriv ett helt tall uten desimaler.
input-too-large = Det tallet er for stort.
input-unknown = «{ $typed }» er ikke et av valgene.
input-ambiguous = Det passer til { $names }. Skriv mer av navnet.
rules-standard = Vanlige regler
rules-differ = Avviker fra vanlige regler
refusal-not-your-turn = En bot spiller på denne plassen.
refusal-seats-are-final = Spillet er slutt, så plassene kan ikke endres.
