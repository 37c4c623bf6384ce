package spillebord.yatzy;

/** In which order the boxes are filled. */
public enum Order {
  /** Any open box. */
  FREE,
  /** Top to bottom. */
  FORCED,
  /** The upper boxes in any order, then the rest in any order. */
  UPPER_FIRST
}
