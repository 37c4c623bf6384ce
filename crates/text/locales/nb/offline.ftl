offline-about = Yatzy, Matador og Mastermind uten nett, konto eller reklame.
offline-tagline = Rundt én skjerm, med eller uten nett.
offline-phone-each = Vil dere ha hver deres telefon, må programmet Spillebord kjøre på en datamaskin på samme wifi. Spill flyttes dit som filer.
offline-no-room = Enheten har for lite minne til tips og gjennomgang i Maxi. Spill videre; en perfekt bot spiller på nivået middels.

offline-again = Prøv igjen
offline-old = Nettleseren er for gammel for Spillebord eller har slått av WebAssembly. Oppdater den, eller prøv en annen.
offline-insecure = En nettleser lagrer bare spill for en sikker adresse. Åpne Spillebord på en som begynner med https://.
offline-no-storage = Nettleseren lar ikke Spillebord lagre spill. Slå av privat surfing, la nettstedet lagre data, eller prøv en annen nettleser.
offline-full = Det er ikke plass til å lagre spill. Frigjør plass på enheten.
offline-not-loaded = Spillebord er ikke lastet helt ned. Det trenger nett første gang.
offline-too-new = Spillene her er lagret av et nyere Spillebord. Koble til nettet og prøv igjen.
offline-unreadable = De lagrede spillene kan ikke leses ({ $detail }). Hvis det fortsetter, kan du slette nettstedets data i nettleserens innstillinger og gjenopprette en sikkerhetskopi.
offline-held = Spillebord er åpent i en annen fane eller et annet vindu. Spill videre der, eller lukk det og prøv igjen.
offline-elsewhere = Åpent i en annen fane
offline-moved = Spillebord er flyttet til en annen fane eller et annet vindu. Alle trekk er lagret.
offline-play-here = Spill her

offline-keep-title = Ta vare på spillene dine
offline-keep = Spillene dine ligger bare på denne enheten, og nettleseren kan slette dem hvis den trenger plass eller du er lenge borte. Ta en sikkerhetskopi av og til.
offline-install-how = De ligger tryggere hvis du installerer Spillebord: Velg Legg til på Hjem-skjerm under Del eller i nettleserens meny.
offline-install-apart = På iPhone og iPad starter den installerte appen tom. Ta med spillene dine i en sikkerhetskopi.
offline-install = Installer
offline-backup = Ta en sikkerhetskopi
