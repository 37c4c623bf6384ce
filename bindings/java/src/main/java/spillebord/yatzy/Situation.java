package spillebord.yatzy;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/**
 * A decision that a player faces.
 *
 * @param dice the dice on the table
 * @param rollsLeft how many more times they may be rolled
 * @param used the boxes that are filled, top to bottom
 * @param upperSum the sum above the line
 */
public record Situation(Dice dice, int rollsLeft, Set<Category> used, int upperSum) {
  /** Copies the boxes. */
  public Situation {
    requireNonNull(dice);
    used = Collections.unmodifiableSet(new TreeSet<>(used));
  }
}
