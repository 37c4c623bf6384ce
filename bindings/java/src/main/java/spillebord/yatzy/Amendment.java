package spillebord.yatzy;

/**
 * One turn's entry on a pad, before and after a correction.
 *
 * @param was what was written
 * @param now what is written instead
 */
public record Amendment(Entry was, Entry now) {
  /**
   * A score in a box.
   *
   * @param category the box
   * @param score what is written in it
   */
  public record Entry(Category category, int score) {}
}
