offline-tagline = Runt en skärm, med eller utan nät.
offline-phone-each = Vill ni ha varsin telefon måste programmet Spillebord köras på en dator på samma wifi. Spel flyttas dit som filer.
