web-keypad-slot = Place { $place }
web-keypad-erase = Erase the last one
