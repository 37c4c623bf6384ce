package spillebord.yatzy;

import java.util.List;

/**
 * A finished game, as perfect play sees it.
 *
 * @param fromStart whether it covers the whole game; see {@link Game#hasWholeHistory}
 * @param players each player's game, in seat order
 */
public record Review(boolean fromStart, List<PlayerReview> players) {
  /**
   * One player's game: {@code expected + luck - mistakes} is exactly {@code score}.
   *
   * @param seat whose game it is
   * @param expected the mean score of perfect play
   * @param luck what the dice gave or took, with whatever happened in rolls that weren't recorded
   * @param mistakes what the decisions cost
   * @param score the final score
   * @param decisions how many decisions could be judged
   * @param unrecordedTurns how many turns have rolls that weren't recorded
   * @param turns the turns, in the order played
   * @param costliest every mistake, the costliest first
   */
  public record PlayerReview(
      int seat,
      double expected,
      double luck,
      double mistakes,
      int score,
      int decisions,
      int unrecordedTurns,
      List<Turn> turns,
      List<Mistake> costliest) {}

  /**
   * One turn.
   *
   * @param round from 1
   * @param category the box that was filled
   * @param score what was written in it
   * @param luck what the turn's dice gave or took
   * @param mistakes what the turn's decisions cost
   * @param outlook the final score that perfect play would average after this turn
   * @param recorded how much of the turn is known
   */
  public record Turn(
      int round,
      Category category,
      int score,
      double luck,
      double mistakes,
      double outlook,
      Recorded recorded) {}

  /**
   * A decision that cost points.
   *
   * @param round from 1
   * @param verdict what was played, and what was better
   */
  public record Mistake(int round, Verdict verdict) {}

  /** How much of a turn is known. */
  public enum Recorded {
    /** Every roll, so every decision is judged. */
    EVERY_ROLL,
    /** The final dice, so the choice of box is judged. */
    FINAL_DICE,
    /** Only what was written. */
    SCORE_ONLY
  }
}
