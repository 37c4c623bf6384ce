web-keypad-slot = Plats { $place }
web-keypad-erase = Sudda den sista
