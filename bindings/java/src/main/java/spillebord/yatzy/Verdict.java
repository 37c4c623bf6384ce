package spillebord.yatzy;

/**
 * A play beside the best one.
 *
 * @param situation the decision that was faced
 * @param chosen what was played, and what that cost
 * @param best what perfect play does
 */
public record Verdict(Situation situation, Advice.Option chosen, Advice.Option best) {
  /** Returns whether the play cost enough to be worth mentioning. */
  public boolean isMistake() {
    return chosen.cost() >= Native.call(Double.class, "least-mistake");
  }
}
