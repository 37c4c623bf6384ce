offline-about = Yatzy, Matador and Mastermind, with no network, account or adverts.
offline-tagline = Around one screen, with or without a network.
offline-phone-each = For a phone each, run the Spillebord program on a computer on the same Wi-Fi. Games move there as files.
offline-no-room = This device has too little memory for Maxi's hints and review. Play on; a perfect bot plays as a medium one.

offline-again = Try again
offline-old = This browser is too old for Spillebord, or has WebAssembly switched off. Update it, or try another.
offline-insecure = A browser keeps games only for a secure address. Open Spillebord at one that begins with https://.
offline-no-storage = This browser won't let Spillebord save games. Leave private browsing, allow this site to store data, or try another browser.
offline-full = There is no room to save games. Free some space on the device.
offline-not-loaded = Not all of Spillebord has arrived. It needs a network the first time.
offline-too-new = The games here were saved by a newer Spillebord. Connect to a network, and try again.
offline-unreadable = The saved games can't be read ({ $detail }). If that lasts, clear this site's data in the browser's settings, and restore a backup.
offline-held = Spillebord is open in another tab or window. Go on there, or close it and try again.
offline-elsewhere = Open in another tab
offline-moved = Spillebord has moved to another tab or window, with every move saved.
offline-play-here = Play here

offline-keep-title = Keep your games safe
offline-keep = Your games are on this device only, and the browser may clear them if it needs room or you stay away for long. Make a backup now and then.
offline-install-how = They are safer if you install Spillebord: choose Add to Home Screen, under Share or in the browser's menu.
offline-install-apart = On an iPhone or iPad the installed app starts empty. Bring your games along with a backup.
offline-install = Install
offline-backup = Make a backup
