offline-about = Yatzy, Matador och Mastermind utan nät, konto eller reklam.
offline-tagline = Runt en skärm, med eller utan nät.
offline-phone-each = Vill ni ha varsin telefon måste programmet Spillebord köras på en dator på samma wifi. Spel flyttas dit som filer.
offline-no-room = Enheten har för lite minne för tips och genomgång i Maxi. Spela vidare; en perfekt bot spelar på nivån medel.

offline-again = Försök igen
offline-old = Webbläsaren är för gammal för Spillebord eller har stängt av WebAssembly. Uppdatera den eller prova en annan.
offline-insecure = En webbläsare sparar bara spel för en säker adress. Öppna Spillebord på en som börjar med https://.
offline-no-storage = Webbläsaren låter inte Spillebord spara spel. Stäng av privat surfning, låt webbplatsen lagra data eller prova en annan webbläsare.
offline-full = Det finns inte plats att spara spel. Frigör utrymme på enheten.
offline-not-loaded = Hela Spillebord har inte hämtats. Det behövs nät första gången.
offline-too-new = Spelen här har sparats av ett nyare Spillebord. Anslut till nätet och försök igen.
offline-unreadable = De sparade spelen går inte att läsa ({ $detail }). Om det fortsätter kan du rensa webbplatsens data i webbläsarens inställningar och återställa en säkerhetskopia.
offline-held = Spillebord är öppet i en annan flik eller ett annat fönster. Spela vidare där, eller stäng det och försök igen.
offline-elsewhere = Öppet i en annan flik
offline-moved = Spillebord har flyttat till en annan flik eller ett annat fönster. Alla drag är sparade.
offline-play-here = Spela här

offline-keep-title = Var rädd om dina spel
offline-keep = Dina spel finns bara på den här enheten, och webbläsaren kan radera dem om den behöver plats eller om du är borta länge. Ta en säkerhetskopia då och då.
offline-install-how = De ligger säkrare om du installerar Spillebord: välj Lägg till på hemskärmen under Dela eller i webbläsarens meny.
offline-install-apart = På iPhone och iPad börjar den installerade appen tom. Ta med dina spel i en säkerhetskopia.
offline-install = Installera
offline-backup = Ta en säkerhetskopia
