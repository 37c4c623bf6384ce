term-yes = yes
term-no = no
term-done = done
term-back = back
term-choice = Your choice
term-sure = Are you sure?
term-menu-help = Type the number or the name of a choice.
term-not-text = That isn't text in UTF-8.
term-long-line = An answer has at most { $max } bytes.

term-which-game = Which game?
term-about-yatzy = Dice and a score pad, for 1 to 8
term-about-matador = Streets, houses and haggling, for 2 to 6
term-about-mastermind = Make a code or break one, for 1 or 2

term-resume = Resume: { $players }
term-new-game = New game
term-forget = { $count ->
    [one] Forget that game
    *[other] Forget those games
    }
term-same-players = { $players } played last time. The same again?
term-players-help = Who plays? Type a name for each of { $min } to { $max } players, or "bot" for the computer.
term-player = Player { $seat }
term-your-name = Your name
term-name-help = Type a name. Results are kept under it.
term-level = How well does the bot play?
term-bot = { $name } (bot, { $level })
term-reset-rules = Reset to the standard rules
term-zero-for-none = { $rule } (0 for none)
term-change-rule = Change a rule
term-real-dice = Do you roll your own dice?

term-welcome = Enter takes the answer in [brackets], and ? helps. Every move is saved.
    You can also type: { $words }.
term-goodbye = The game is saved. To resume it: spillebord { $game } play
term-dice = { $count ->
    [one] 1 die
    *[other] { $count } dice
    } for { $name }
term-dice-help = Throw the dice and type what they show, such as 3 5 or 35.
term-taken-back = Taken back:
term-coach-on = The coach now remarks on mistakes. Results are marked as reached with hints.
term-coach-off = The coach keeps quiet.
term-coach-says = Coach: { $remark }

term-word-hint = hint
term-word-odds = odds
term-word-coach = coach
term-word-undo = undo
term-word-correct = correct
term-word-show = show
term-word-rules = rules
term-word-save = save
term-word-load = load
term-word-help = help
term-word-quit = quit
term-does-hint = The best move (the result is marked as reached with hints)
term-does-odds = The chances as they stand (counts as a hint)
term-does-coach = Remarks on mistakes, on or off (counts as a hint)
term-does-undo = Take back the last entry
term-does-correct = Change a written score, or move it to another box
term-does-show = Show the whole game
term-does-rules = How to play
term-does-save = Save the game in a file
term-does-load = Play on from a file
term-does-help = This help; ? is the same
term-does-quit = Stop for now; the game can be resumed

term-save-as = Save as
term-load-from = File to load
term-file-help = Type the name of a file, with its folder if it isn't in this one.
term-overwrite = { $file } holds something else. Overwrite it?
term-saved = Saved in { $file }.

term-again = Play again
term-swap = Swap roles
term-review = Review
term-save = Save
term-load = Load
term-undo = Undo
term-correct = Correct a score
term-quit = Quit
term-round = Round
term-luck = Luck
term-mistakes = Mistakes
term-best = best

stats-player = Player
stats-games = Games
stats-wins = Wins
stats-mean = Average
stats-best = Record
stats-lost = Points lost
stats-date = Date
stats-score = Result
stats-place = Place
stats-scores = Results, game by game
stats-points-lost = Points lost to mistakes, game by game
stats-hinted = with hints
stats-bot = Bot ({ $level })
stats-none = No game has been finished yet.
stats-none-for = There are no results for { $name }.
stats-see-player = Add --player NAME to see one player's games.
term-hints = Hints are allowed
term-unfinished = a game can be resumed
term-saved-with-secret = The file holds the code, so the result is marked as reached with help.
term-saved-in-part = The file has room for the last { $steps } steps. The data folder has them all.
