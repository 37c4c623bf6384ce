offline-tagline = Rundt én skjerm, med eller uten nett.
offline-phone-each = Vil dere ha hver deres telefon, må programmet Spillebord kjøre på en datamaskin på samme wifi. Spill flyttes dit som filer.
