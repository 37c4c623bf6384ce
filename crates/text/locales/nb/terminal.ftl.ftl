term-browser = Nettleser
term-browser-about = Alle tre med bilder, her eller på hver sin telefon
