offline-tagline = Around one screen, with or without a network.
offline-phone-each = For a phone each, run the Spillebord program on a computer on the same Wi-Fi. Games move there as files.
