store-disk-full = Disken är full.
store-read-only = Det går inte att skriva till datamappen. Välj en annan med --data-dir.
store-busy = Ett annat program håller datamappen upptagen. Försök igen.
store-damaged = Databasen i datamappen är skadad. Återställ den eller välj en annan mapp med --data-dir.
store-too-new = Datamappen tillhör ett nyare Spillebord. Uppgradera för att använda den.
store-no-such-game = Det spelet finns inte.
store-overtaken = Ett annat program har spelat vidare i det här spelet.
store-failed = Datamappen kan inte användas ({ $detail }).
move-not-saved = Draget kunde inte sparas och är därför inte gjort. { $cause }

file-not-found = Filen eller mappen finns inte.
file-is-a-folder = Det är en mapp, inte en fil.
file-forbidden = Du har inte behörighet till den filen.
file-failed = Filen kan inte användas ({ $detail }).
file-not-text = Det här är inte ett sparat spel: filen är inte text i UTF-8.
