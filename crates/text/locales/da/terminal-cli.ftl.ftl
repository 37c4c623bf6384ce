cli-enter-to-close = Tryk på Enter for at lukke.
