package spillebord.yatzy;

/** How well a bot plays. */
public enum Level {
  /** A beginner. */
  EASY,
  /** A seasoned family player. */
  MEDIUM,
  /** Always makes the move with the highest expected score. */
  PERFECT
}
