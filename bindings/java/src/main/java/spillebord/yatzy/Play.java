package spillebord.yatzy;

import static java.util.Objects.requireNonNull;

/** What can be done with the dice. {@link Game#play} does it. */
public sealed interface Play {
  /**
   * Keeps some dice and rolls the others.
   *
   * @param dice the faces to keep
   */
  record Keep(Dice dice) implements Play {
    /** Refuses null. */
    public Keep {
      requireNonNull(dice);
    }
  }

  /**
   * Fills a box.
   *
   * @param category the box
   */
  record Fill(Category category) implements Play {
    /** Refuses null. */
    public Fill {
      requireNonNull(category);
    }
  }
}
