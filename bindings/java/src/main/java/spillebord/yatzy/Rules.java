package spillebord.yatzy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * A variant of Yatzy. It scores dice by itself, without a game.
 *
 * <pre>{@code
 * Rules rules = Rules.standard().withOrder(Order.FORCED).withBonusAt(42);
 * int sixteen = rules.score(Category.TWO_PAIRS, Dice.of(3, 3, 5, 5, 5));
 * }</pre>
 *
 * @param sheet which score pad is used
 * @param order in which order the boxes are filled
 * @param bonusAt the upper sum that earns the bonus
 * @param bonus the bonus
 * @param yatzyAddsPips whether a yatzy also scores the sum of its dice
 * @param fourAlikeIsTwoPairs whether four alike count as two pairs
 * @param yatzyIsHouse whether five alike count as a full house
 */
public record Rules(
    Sheet sheet,
    Order order,
    int bonusAt,
    int bonus,
    boolean yatzyAddsPips,
    boolean fourAlikeIsTwoPairs,
    boolean yatzyIsHouse) {

  private static final Category[] CATEGORIES = Category.values();

  /** Writing rules as JSON takes far longer than scoring, and a record can't keep it itself. */
  private static final Map<Rules, byte[]> JSON = Collections.synchronizedMap(new WeakHashMap<>());

  /**
   * Checks the rules.
   *
   * @throws YatzyException if the bonus, or the sum that earns it, is out of range
   */
  public Rules {
    Native.run("check-rules", sheet, order, bonusAt, bonus);
  }

  /** Returns the printed Nordic pad, in free order. */
  public static Rules standard() {
    return of(Sheet.NORDIC);
  }

  /** Returns a sheet with its usual bonus, in free order and with no house rule. */
  public static Rules of(Sheet sheet) {
    return Native.call(Rules.class, "usual-rules", sheet);
  }

  /** Returns these rules in another order. */
  public Rules withOrder(Order order) {
    return new Rules(
        sheet, order, bonusAt, bonus, yatzyAddsPips, fourAlikeIsTwoPairs, yatzyIsHouse);
  }

  /** Returns these rules with the bonus earned at another upper sum. */
  public Rules withBonusAt(int bonusAt) {
    return new Rules(
        sheet, order, bonusAt, bonus, yatzyAddsPips, fourAlikeIsTwoPairs, yatzyIsHouse);
  }

  /** Returns these rules with another bonus. */
  public Rules withBonus(int bonus) {
    return new Rules(
        sheet, order, bonusAt, bonus, yatzyAddsPips, fourAlikeIsTwoPairs, yatzyIsHouse);
  }

  /** Returns these rules, with or without a yatzy scoring the sum of its dice too. */
  public Rules withYatzyAddsPips(boolean on) {
    return new Rules(sheet, order, bonusAt, bonus, on, fourAlikeIsTwoPairs, yatzyIsHouse);
  }

  /** Returns these rules, with or without four alike counting as two pairs. */
  public Rules withFourAlikeIsTwoPairs(boolean on) {
    return new Rules(sheet, order, bonusAt, bonus, yatzyAddsPips, on, yatzyIsHouse);
  }

  /** Returns these rules, with or without five alike counting as a full house. */
  public Rules withYatzyIsHouse(boolean on) {
    return new Rules(sheet, order, bonusAt, bonus, yatzyAddsPips, fourAlikeIsTwoPairs, on);
  }

  /**
   * Returns what the dice score in a box: 0 if they don't fit.
   *
   * @throws YatzyException if the sheet lacks the box, or has another number of dice
   */
  public int score(Category category, Dice dice) {
    return Native.score(json(), category.ordinal(), dice.toArray());
  }

  /**
   * Returns what the dice score in every box of the sheet, top to bottom.
   *
   * @throws YatzyException if the sheet has another number of dice
   */
  public Map<Category, Integer> scores(Dice dice) {
    return byCategory(Native.scores(json(), dice.toArray()));
  }

  /**
   * Returns the patterns that the dice make, with their scores: the lower boxes that they fit,
   * chance aside.
   *
   * @throws YatzyException if the sheet has another number of dice
   */
  public Map<Category, Integer> combinations(Dice dice) {
    return byCategory(Native.combinations(json(), dice.toArray()));
  }

  /** Returns every score that some dice give in a box, lowest first; none if the sheet lacks it. */
  public List<Integer> possibleScores(Category category) {
    return Native.list(Integer.class, "possible-scores", this, category);
  }

  /**
   * Returns the other boxes that a {@linkplain Game#correct(int, Category, Category, int)
   * correction} may move a score to: those that keep the order of play, top to bottom.
   */
  public List<Category> movableTo(Category category) {
    return Native.list(Category.class, "movable-to", this, category);
  }

  private byte[] json() {
    return JSON.computeIfAbsent(this, rules -> Json.write(Binding.write(rules)).getBytes(UTF_8));
  }

  private static Map<Category, Integer> byCategory(int[] pairs) {
    Map<Category, Integer> scores = new EnumMap<>(Category.class);
    for (int i = 0; i < pairs.length; i += 2) {
      scores.put(CATEGORIES[pairs[i]], pairs[i + 1]);
    }
    return Collections.unmodifiableMap(scores);
  }
}
