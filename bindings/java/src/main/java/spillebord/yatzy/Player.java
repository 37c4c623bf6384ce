package spillebord.yatzy;

import java.util.Optional;

/**
 * Whoever sits in a seat.
 *
 * @param name unique at the table, on one line and without control characters
 * @param bot the bot that plays the seat; empty if a person does
 * @param hinted whether the seat has had a hint
 */
public record Player(String name, Optional<Level> bot, boolean hinted) {}
