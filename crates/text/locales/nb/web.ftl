web-close = Lukk
web-malformed = Skjemaet ble ikke forstått. Last inn siden på nytt og prøv igjen.
web-not-found = Det finnes ingenting på denne adressen.
web-winners = { $count ->
    [0] Godt spilt!
    [one] { $names } vinner!
    *[other] { $names } deler seieren!
    }
web-with-help = med hjelp
