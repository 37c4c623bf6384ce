package spillebord.yatzy;

import java.util.List;

/**
 * Every way of playing the dice.
 *
 * @param options the plays, best first; keeping every die is not one of them
 */
public record Advice(List<Option> options) {
  /**
   * A play, and what it is worth.
   *
   * @param play the dice to keep, lowest first, or the box to fill
   * @param expected the mean of the points still to come if play is perfect from here on, with this
   *     turn's box, and the bonus unless that is earned already
   * @param cost how much less that is than for the best play
   */
  public record Option(Play play, double expected, double cost) {}

  /** Returns the play with the highest expected score. */
  public Option best() {
    return options.get(0);
  }
}
