data-renamed = { $old } hedder nu { $new }. Ændrede resultater: { $count }.
data-forget-sure = Vil du slette alle resultater for { $name } og fjerne navnet fra spillene? Det kan ikke fortrydes.
data-forgotten = { $name } er glemt. Slettede resultater: { $count }.
data-delete-sure = Vil du slette »{ $game }« og resultatet, for alle? Det kan ikke fortrydes.
data-deleted = Spillet er slettet.
data-unfinished = ikke færdigt
data-damaged = beskadiget
data-no-games = Der er ingen spil.
data-restored = Sikkerhedskopien er gendannet. Nye spil: { $games }. Nye resultater: { $results }.
data-restored-nothing = Alt i sikkerhedskopien var her allerede.
data-title = Dine data
data-hosted-only = Denne enhed kan kun ændre de spil, den er vært for.
data-local-only = Sikkerhedskopier laves og gendannes på den computer, der kører Spillebord.
data-files = Filer
data-export = Resultater til et regneark
data-backup = Tag sikkerhedskopi
data-restore = Gendan
data-about-backup = En sikkerhedskopi er én fil med alle spil og resultater. Gendannelse tilføjer det, der mangler, og fjerner intet.
data-people = Personer
data-no-people = Her vises de, der har spillet et spil færdigt under et navn.
data-people-cut = Dette er de første { $max }. Kommandoen "spillebord players" viser dem alle.
data-results = { $count } { $count ->
    [one] resultat
    *[other] resultater
    }
data-new-name = Nyt navn
data-about-merging = Skriv en andens navn for at slå de to sammen.
data-merge-sure = Vil du slå { $old } sammen med { $new }? Resultaterne samles under ét navn og kan ikke skilles ad igen.
data-rename = Omdøb
data-forget = Glem
data-games = Spil
data-older = Ældre spil
data-delete = Slet { $game }
data-whole-log = Hele loggen
data-log-empty = Intet endnu.
data-earlier = Tidligere
data-later = Senere
data-latest = Seneste
