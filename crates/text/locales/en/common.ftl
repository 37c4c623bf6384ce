language-name = English
list-and = { $first } and { $last }

title-yatzy = Yatzy
title-mastermind = Mastermind
title-matador = Matador

level-easy = easy
level-medium = medium
level-expert = expert
level-perfect = perfect

refusal-empty-name = A name can't be empty.
refusal-long-name = A name has at most { $max } characters.
refusal-same-name = Two players can't both be called { $name }.
refusal-no-such-level = This game has no bot called { $level }.
refusal-no-such-seat = There is no seat { $seat }.
refusal-no-such-face = A die shows 1 to 6.
refusal-dice-not-wanted = It isn't time for this player's dice.
refusal-wrong-dice-count = Enter { $count } { $count ->
    [one] die
    *[other] dice
    }.
refusal-needs-real-dice = That is only for games with real dice.
refusal-nothing-to-decide = This player has nothing to decide now.
refusal-hints-off = Hints are switched off at this table.
refusal-nothing-to-undo = There is nothing to undo.
refusal-other-has-decided = Too late to undo: another player has decided since.
refusal-already-revealed = Too late to undo: dice, a card or a clue have been seen since.
refusal-holds-secret = A game with a hidden code can be downloaded only when it is over.

load-save-too-large = The file is too large: a saved game has at most { $megabytes } MB.
load-save-truncated = The saved game is empty or cut short.
load-not-a-save = This is not a saved game.
load-save-damaged = The saved game is damaged at line { $line } ({ $detail }).
load-save-too-new = The game was saved by a newer Spillebord (format { $format }). Upgrade to open it.
load-other-game = This is a save of another game: { $game }.
load-save-impossible = The saved game can't have happened. { $cause }
history-broken = The game's history doesn't lead to its position. Play goes on; undo and review begin here.

input-not-yes-or-no = Answer yes or no.
input-not-a-number = Type a number, 0 or more.
input-not-whole = Type one whole number, without decimals.
input-too-large = That number is too large.
input-unknown = "{ $typed }" is not one of the choices.
input-ambiguous = That fits { $names }. Type more of the name.
rules-standard = Standard rules
rules-differ = Differs from the standard
refusal-not-your-turn = A bot plays this seat.
refusal-seats-are-final = The game is over, so its seats stay as they are.
