store-disk-full = The disk is full.
store-read-only = The data folder can't be written to. Choose another with --data-dir.
store-busy = Another program keeps the data folder busy. Try again.
store-damaged = The database in the data folder is damaged. Restore it, or choose another folder with --data-dir.
store-too-new = The data folder belongs to a newer Spillebord. Upgrade to use it.
store-no-such-game = There is no such game.
store-overtaken = Another program has moved this game on.
store-failed = The data folder can't be used ({ $detail }).
move-not-saved = The move couldn't be saved, so it wasn't made. { $cause }

file-not-found = There is no such file or folder.
file-is-a-folder = That is a folder, not a file.
file-forbidden = You don't have permission to use that file.
file-failed = The file can't be used ({ $detail }).
file-not-text = This is not a saved game: the file isn't text in UTF-8.
