cli-enter-to-close = Tryck på Enter för att stänga.
