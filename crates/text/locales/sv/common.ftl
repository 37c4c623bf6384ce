language-name = Svenska
list-and = { $first } och { $last }

title-yatzy = Yatzy
title-mastermind = Mastermind
title-matador = Matador

level-easy = lätt
level-medium = medel
level-expert = expert
level-perfect = perfekt

refusal-empty-name = Ett namn får inte vara tomt.
refusal-long-name = Ett namn får ha högst { $max } tecken.
refusal-same-name = Två spelare kan inte båda heta { $name }.
refusal-no-such-level = Det här spelet har ingen bot som heter { $level }.
refusal-no-such-seat = Det finns ingen plats { $seat }.
refusal-no-such-face = En tärning visar 1 till 6.
refusal-dice-not-wanted = Den här spelaren ska inte slå nu.
refusal-wrong-dice-count = Ange { $count } { $count ->
    [one] tärning
    *[other] tärningar
    }.
refusal-needs-real-dice = Det går bara i spel med riktiga tärningar.
refusal-nothing-to-decide = Den här spelaren har inget att ta ställning till nu.
refusal-hints-off = Tips är avstängda vid det här bordet.
refusal-nothing-to-undo = Det finns inget att ångra.
refusal-other-has-decided = För sent att ångra: en annan spelare har valt sedan dess.
refusal-already-revealed = För sent att ångra: tärningar, ett kort eller en ledtråd har visats sedan dess.
refusal-holds-secret = Ett spel med en dold kod kan laddas ner först när det är slut.

load-save-too-large = Filen är för stor: ett sparat spel är högst { $megabytes } MB.
load-save-truncated = Det sparade spelet är tomt eller ofullständigt.
load-not-a-save = Det här är inte ett sparat spel.
load-save-damaged = Det sparade spelet är skadat vid rad { $line } ({ $detail }).
load-save-too-new = Spelet sparades med en nyare version av Spillebord (format { $format }). Uppdatera för att öppna det.
load-other-game = Det här är en sparfil från ett annat spel: { $game }.
load-save-impossible = Det sparade spelet går inte ihop. { $cause }
history-broken = Historiken stämmer inte med ställningen. Ni kan spela vidare, men bara ångra och gå igenom spelet härifrån.

input-not-yes-or-no = Svara ja eller nej.
input-not-a-number = Skriv ett tal, 0 eller mer.
input-not-whole = Skriv ett heltal utan decimaler.
input-too-large = Det talet är för stort.
input-unknown = ”{ $typed }” är inte något av alternativen.
input-ambiguous = Det passar in på { $names }. Skriv mer av namnet.
rules-standard = Vanliga regler
rules-differ = Avviker från vanliga regler
refusal-not-your-turn = En bot spelar på den här platsen.
refusal-seats-are-final = Spelet är slut, så platserna kan inte ändras.
