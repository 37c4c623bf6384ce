offline-about = Yatzy, Matador og Mastermind uden net, konto eller reklamer.
offline-tagline = Omkring én skærm, med eller uden net.
offline-phone-each = Vil I have hver sin telefon, skal programmet Spillebord køre på en computer på samme wi-fi. Spil flyttes dertil som filer.
offline-no-room = Enheden har for lidt hukommelse til tip og gennemgang i Maxi. Spil bare videre; en perfekt bot spiller på niveauet mellem.

offline-again = Prøv igen
offline-old = Browseren er for gammel til Spillebord eller har slået WebAssembly fra. Opdater den, eller prøv en anden.
offline-insecure = En browser gemmer kun spil for en sikker adresse. Åbn Spillebord på en, der begynder med https://.
offline-no-storage = Browseren lader ikke Spillebord gemme spil. Slå privat browsing fra, giv siden lov til at gemme data, eller prøv en anden browser.
offline-full = Der er ikke plads til at gemme spil. Frigør plads på enheden.
offline-not-loaded = Spillebord er ikke hentet helt. Det kræver net første gang.
offline-too-new = Spillene her er gemt af et nyere Spillebord. Gå på nettet, og prøv igen.
offline-unreadable = De gemte spil kan ikke læses ({ $detail }). Hvis det bliver ved, så ryd sidens data i browserens indstillinger, og gendan en sikkerhedskopi.
offline-held = Spillebord er åbent i en anden fane eller et andet vindue. Spil videre dér, eller luk det, og prøv igen.
offline-elsewhere = Åbent i en anden fane
offline-moved = Spillebord er flyttet til en anden fane eller et andet vindue. Alle træk er gemt.
offline-play-here = Spil her

offline-keep-title = Pas på dine spil
offline-keep = Dine spil ligger kun på denne enhed, og browseren kan slette dem, hvis den mangler plads, eller du er længe væk. Tag en sikkerhedskopi nu og da.
offline-install-how = De ligger mere sikkert, hvis du installerer Spillebord: Vælg Føj til hjemmeskærm under Del eller i browserens menu.
offline-install-apart = På iPhone og iPad begynder den installerede app tom. Tag dine spil med i en sikkerhedskopi.
offline-install = Installer
offline-backup = Tag en sikkerhedskopi
