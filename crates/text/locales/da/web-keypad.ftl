web-keypad-slot = Plads { $place }
web-keypad-erase = Slet den sidste
