cli-enter-to-close = Trykk Enter for å lukke.
