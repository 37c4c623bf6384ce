store-disk-full = Disken er full.
store-read-only = Det går ikke an å skrive til datamappen. Velg en annen med --data-dir.
store-busy = Et annet program holder datamappen opptatt. Prøv igjen.
store-damaged = Databasen i datamappen er skadet. Gjenopprett den, eller velg en annen mappe med --data-dir.
store-too-new = Datamappen tilhører et nyere Spillebord. Oppgrader for å bruke den.
store-no-such-game = Det spillet finnes ikke.
store-overtaken = Et annet program har spilt videre i dette spillet.
store-failed = Datamappen kan ikke brukes ({ $detail }).
move-not-saved = Trekket kunne ikke lagres og er derfor ikke gjort. { $cause }

file-not-found = Filen eller mappen finnes ikke.
file-is-a-folder = Det er en mappe, ikke en fil.
file-forbidden = Du har ikke tilgang til den filen.
file-failed = Filen kan ikke brukes ({ $detail }).
file-not-text = Dette er ikke et lagret spill: filen er ikke tekst i UTF-8.
