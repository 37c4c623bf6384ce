store-disk-full = Disken er fuld.
store-read-only = Der kan ikke skrives i datamappen. Vælg en anden med --data-dir.
store-busy = Et andet program holder datamappen optaget. Prøv igen.
store-damaged = Databasen i datamappen er beskadiget. Gendan den, eller vælg en anden mappe med --data-dir.
store-too-new = Datamappen tilhører et nyere Spillebord. Opgradér for at bruge den.
store-no-such-game = Det spil findes ikke.
store-overtaken = Et andet program har spillet videre i dette spil.
store-failed = Datamappen kan ikke bruges ({ $detail }).
move-not-saved = Trækket kunne ikke gemmes og er derfor ikke udført. { $cause }

file-not-found = Filen eller mappen findes ikke.
file-is-a-folder = Det er en mappe, ikke en fil.
file-forbidden = Du har ikke adgang til den fil.
file-failed = Filen kan ikke bruges ({ $detail }).
file-not-text = Dette er ikke et gemt spil: filen er ikke tekst i UTF-8.
