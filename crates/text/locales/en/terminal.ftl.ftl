term-browser = Browser
term-browser-about = All three with pictures, here or on a phone each
