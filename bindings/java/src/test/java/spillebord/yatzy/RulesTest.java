package spillebord.yatzy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static spillebord.yatzy.Fixtures.assertRefused;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RulesTest {
  private final Rules rules = Rules.standard();

  @ParameterizedTest
  @CsvSource({
    "1 2 2 4 5, TWO_PAIRS, 0",
    "3 3 5 5 5, TWO_PAIRS, 16",
    "4 4 4 4 1, FULL_HOUSE, 0",
    "3 3 3 3 3, FOUR_OF_A_KIND, 12",
    "2 3 4 5 6, LARGE_STRAIGHT, 20",
    "5 5 6 6 1, ONE_PAIR, 12",
  })
  void scoresDice(String dice, Category category, int score) {
    assertEquals(score, rules.score(category, Dice.parse(dice)));
    assertEquals(score, rules.scores(Dice.parse(dice)).get(category));
  }

  @Test
  void eachHouseRuleChangesItsOwnBox() {
    Dice yatzy = Dice.of(4, 4, 4, 4, 4);
    assertEquals(List.of(50, 0, 0), houseRuleScores(rules, yatzy));
    assertEquals(List.of(70, 0, 0), houseRuleScores(rules.withYatzyAddsPips(true), yatzy));
    assertEquals(List.of(50, 16, 0), houseRuleScores(rules.withFourAlikeIsTwoPairs(true), yatzy));
    assertEquals(List.of(50, 0, 20), houseRuleScores(rules.withYatzyIsHouse(true), yatzy));
  }

  private static List<Integer> houseRuleScores(Rules rules, Dice dice) {
    var boxes = List.of(Category.YATZY, Category.TWO_PAIRS, Category.FULL_HOUSE);
    return boxes.stream().map(box -> rules.score(box, dice)).toList();
  }

  @ParameterizedTest
  @EnumSource
  void ordinalsMeanWhatNamesDo(Sheet sheet) {
    Dice dice = new Dice(List.of(2, 2, 5, 5, 5, 2).subList(0, sheet.diceCount()));
    Game game = Game.builder().rules(Rules.of(sheet)).player("Ada").realDice(true).start();
    game.finalDice(dice);
    assertEquals(game.snapshot().choices(), Rules.of(sheet).scores(dice));
    assertEquals(sheet.categories(), List.copyOf(Rules.of(sheet).scores(dice).keySet()));
  }

  @Test
  void hasEveryRuleThatTheGameHas() {
    String saved = new String(Game.start(rules, "Ada").save(), UTF_8);
    Object listed = ((Map<?, ?>) Json.parse(saved.replaceAll("\\s", ""))).get("rules");
    assertEquals(((Map<?, ?>) listed).keySet(), ((Map<?, ?>) Binding.write(rules)).keySet());
  }

  @Test
  void knowsItsSheets() {
    assertEquals(List.of(Category.values()), Sheet.MAXI.categories());
    assertEquals(6, Sheet.COMPACT.upperCategories().size());
    assertEquals(7, Sheet.COMPACT.lowerCategories().size());
    assertEquals(
        new Rules(Sheet.MAXI, Order.FREE, 84, 100, false, false, false), Rules.of(Sheet.MAXI));
    assertEquals(List.of(0, 2, 4, 6, 8, 10, 12), rules.possibleScores(Category.ONE_PAIR));
  }

  @Test
  void namesTheCombinations() {
    assertEquals(
        Map.of(Category.ONE_PAIR, 12, Category.TWO_PAIRS, 22),
        rules.combinations(Dice.of(5, 5, 6, 6, 1)));
  }

  @Test
  void refusesWhatCannotBe() {
    for (int pips : new int[] {0, 7, 257, -255, Integer.MIN_VALUE}) {
      assertRefused(Reason.NO_SUCH_FACE, () -> Dice.of(1, pips));
    }
    assertRefused(Reason.NO_SUCH_FACE, () -> Dice.parse("1 x \"\ud800"));
    assertRefused(Reason.TOO_MANY_DICE, () -> Dice.of(1, 1, 1, 1, 1, 1, 1, 1));
    assertRefused(Reason.WRONG_DICE_COUNT, () -> rules.scores(Dice.of()));
    assertRefused(Reason.NOT_ON_SHEET, () -> rules.score(Category.TOWER, Dice.parse("11122")));
    assertRefused(Reason.BONUS_AT_OUT_OF_RANGE, () -> rules.withBonusAt(106));
    assertRefused(Reason.NUMBER_OUT_OF_RANGE, () -> rules.withBonus(-1));
    assertThrows(NullPointerException.class, () -> rules.withOrder(null));
    assertThrows(NullPointerException.class, () -> Rules.of(null));
    assertThrows(NullPointerException.class, () -> Dice.parse(null));
  }
}
