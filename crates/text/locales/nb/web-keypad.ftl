web-keypad-slot = Plass { $place }
web-keypad-erase = Slett den siste
