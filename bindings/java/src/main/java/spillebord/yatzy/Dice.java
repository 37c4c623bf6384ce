package spillebord.yatzy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Up to six dice, as they lie on the table.
 *
 * @param pips what each die shows, from the left
 */
public record Dice(List<Integer> pips) {
  /**
   * Checks the dice.
   *
   * @throws YatzyException if a die doesn't show 1 to 6, or there are too many
   */
  public Dice {
    pips = List.copyOf(pips);
    Native.checkDice(toArray(pips));
  }

  /**
   * Returns the dice that show these numbers.
   *
   * @throws YatzyException if a die doesn't show 1 to 6, or there are too many
   */
  public static Dice of(int... pips) {
    return new Dice(Arrays.stream(pips).boxed().toList());
  }

  /**
   * Reads dice as people type them: {@code 1 2 3}, {@code 123} or {@code 1,2,3}.
   *
   * @throws YatzyException if the text is anything else
   */
  public static Dice parse(String typed) {
    return Native.call(Dice.class, "parse-dice", typed);
  }

  /** Returns how many dice there are. */
  public int size() {
    return pips.size();
  }

  /** Returns what the die in a place shows, counting from 0 at the left. */
  public int get(int place) {
    return pips.get(place);
  }

  /** Returns the dice as {@code 1 3 3 5 6}. */
  @Override
  public String toString() {
    return pips.stream().map(String::valueOf).collect(Collectors.joining(" "));
  }

  int[] toArray() {
    return toArray(pips);
  }

  private static int[] toArray(List<Integer> pips) {
    int[] array = new int[pips.size()];
    Arrays.setAll(array, pips::get);
    return array;
  }
}
