package spillebord.yatzy;

/** How a player stands with the bonus. */
public enum BonusStatus {
  /** It can still be earned. */
  OPEN,
  /** The upper sum is high enough. */
  EARNED,
  /** No dice can bring the upper sum high enough. */
  MISSED
}
