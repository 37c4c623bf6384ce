package spillebord.yatzy;

/** A box of the score pad, in the order in which the boxes are printed. */
public enum Category {
  /** The sum of the ones. */
  ONES,
  /** The sum of the twos. */
  TWOS,
  /** The sum of the threes. */
  THREES,
  /** The sum of the fours. */
  FOURS,
  /** The sum of the fives. */
  FIVES,
  /** The sum of the sixes. */
  SIXES,
  /** Two alike. */
  ONE_PAIR,
  /** Two pairs of different faces. */
  TWO_PAIRS,
  /** Three pairs of different faces. Maxi only. */
  THREE_PAIRS,
  /** Three alike. Not on the compact sheet. */
  THREE_OF_A_KIND,
  /** Four alike. Not on the compact sheet. */
  FOUR_OF_A_KIND,
  /** Five alike. Maxi only. */
  FIVE_OF_A_KIND,
  /** 1 to 5. */
  SMALL_STRAIGHT,
  /** 2 to 6. */
  LARGE_STRAIGHT,
  /** 1 to 6. Maxi only. */
  FULL_STRAIGHT,
  /** Three alike and two alike. */
  FULL_HOUSE,
  /** Three alike, twice. Maxi only. */
  TWO_TRIPLES,
  /** Four alike and two alike. Maxi only. */
  TOWER,
  /** The sum of any dice. */
  CHANCE,
  /** Every die alike. */
  YATZY
}
