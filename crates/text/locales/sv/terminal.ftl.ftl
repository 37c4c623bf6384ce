term-browser = Webbläsare
term-browser-about = Alla tre med bilder, här eller på var sin telefon
