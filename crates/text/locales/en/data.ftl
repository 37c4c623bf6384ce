data-renamed = { $old } is now { $new }. Results changed: { $count }.
data-forget-sure = Delete all of { $name }'s results, and take the name out of the games? It can't be undone.
data-forgotten = { $name } is forgotten. Results deleted: { $count }.
data-delete-sure = Delete "{ $game }" with its result, for everyone? It can't be undone.
data-deleted = The game is deleted.
data-unfinished = unfinished
data-damaged = damaged
data-no-games = There are no games.
data-restored = The backup is restored. Games added: { $games }. Results added: { $results }.
data-restored-nothing = Everything in the backup was here already.
data-title = Your data
data-hosted-only = This device can change only the games that it hosts.
data-local-only = Backups are made and restored at the computer that runs Spillebord.
data-files = Files
data-export = Results for a spreadsheet
data-backup = Back up
data-restore = Restore
data-about-backup = A backup is one file with every game and result. Restoring adds what is missing, and takes nothing away.
data-people = People
data-no-people = Those who finish a game under a name appear here.
data-people-cut = These are the first { $max }. The command "spillebord players" reaches them all.
data-results = { $count } { $count ->
    [one] result
    *[other] results
    }
data-new-name = New name
data-about-merging = Give someone else's name to merge the two.
data-merge-sure = Merge { $old } with { $new }? Their results become one person's, and can't be parted again.
data-rename = Rename
data-forget = Forget
data-games = Games
data-older = Older games
data-delete = Delete { $game }
data-whole-log = The whole log
data-log-empty = Nothing yet.
data-earlier = Earlier
data-later = Later
data-latest = Latest
