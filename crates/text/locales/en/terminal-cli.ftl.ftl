cli-enter-to-close = Press Enter to close.
