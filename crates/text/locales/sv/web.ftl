web-close = Stäng
web-malformed = Formuläret gick inte att tolka. Ladda om sidan och försök igen.
web-not-found = Det finns inget på den här adressen.
web-winners = { $count ->
    [0] Bra spelat!
    [one] { $names } vinner!
    *[other] { $names } delar segern!
    }
web-with-help = med hjälp
