offline-tagline = Omkring én skærm, med eller uden net.
offline-phone-each = Vil I have hver sin telefon, skal programmet Spillebord køre på en computer på samme wi-fi. Spil flyttes dertil som filer.
