web-close = Close
web-malformed = The form wasn't understood. Reload the page and try again.
web-not-found = There is nothing at this address.
web-winners = { $count ->
    [0] Well played!
    [one] { $names } wins!
    *[other] { $names } share the win!
    }
web-with-help = with help
