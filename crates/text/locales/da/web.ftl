web-close = Luk
web-malformed = Formularen blev ikke forstået. Genindlæs siden, og prøv igen.
web-not-found = Der er ikke noget på denne adresse.
web-winners = { $count ->
    [0] Godt spillet!
    [one] { $names } vinder!
    *[other] { $names } deler sejren!
    }
web-with-help = med hjælp
