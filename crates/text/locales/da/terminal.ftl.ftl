term-browser = Browser
term-browser-about = Alle tre med billeder, her eller på hver sin telefon
