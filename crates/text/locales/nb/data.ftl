data-renamed = { $old } heter nå { $new }. Endrede resultater: { $count }.
data-forget-sure = Vil du slette alle resultater for { $name } og fjerne navnet fra spillene? Det kan ikke angres.
data-forgotten = { $name } er glemt. Slettede resultater: { $count }.
data-delete-sure = Vil du slette «{ $game }» og resultatet, for alle? Det kan ikke angres.
data-deleted = Spillet er slettet.
data-unfinished = ikke ferdig
data-damaged = skadet
data-no-games = Det finnes ingen spill.
data-restored = Sikkerhetskopien er gjenopprettet. Nye spill: { $games }. Nye resultater: { $results }.
data-restored-nothing = Alt i sikkerhetskopien var her allerede.
data-title = Dine data
data-hosted-only = Denne enheten kan bare endre spillene den er vert for.
data-local-only = Sikkerhetskopier lages og gjenopprettes på datamaskinen som kjører Spillebord.
data-files = Filer
data-export = Resultater til et regneark
data-backup = Ta sikkerhetskopi
data-restore = Gjenopprett
data-about-backup = En sikkerhetskopi er én fil med alle spill og resultater. Gjenoppretting legger til det som mangler, og fjerner ingenting.
data-people = Personer
data-no-people = Her vises de som har fullført et spill under et navn.
data-people-cut = Dette er de første { $max }. Kommandoen "spillebord players" viser alle.
data-results = { $count } { $count ->
    [one] resultat
    *[other] resultater
    }
data-new-name = Nytt navn
data-about-merging = Skriv navnet til en annen for å slå de to sammen.
data-merge-sure = Vil du slå { $old } sammen med { $new }? Resultatene samles under ett navn og kan ikke skilles igjen.
data-rename = Endre navn
data-forget = Glem
data-games = Spill
data-older = Eldre spill
data-delete = Slett { $game }
data-whole-log = Hele loggen
data-log-empty = Ingenting ennå.
data-earlier = Tidligere
data-later = Senere
data-latest = Siste
