package spillebord.yatzy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static spillebord.yatzy.Fixtures.assertRefused;
import static spillebord.yatzy.Fixtures.finish;
import static spillebord.yatzy.Fixtures.seeded;
import static spillebord.yatzy.Fixtures.withRealDice;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spillebord.yatzy.Amendment.Entry;

class GameTest {
  @ParameterizedTest
  @EnumSource
  void playsToTheEndInEveryOrder(Order order) {
    Snapshot end =
        finish(Game.start(Rules.of(Sheet.MAXI).withOrder(order), "Ada", "Bo")).snapshot();
    Standing first = end.standings().get(0);
    assertEquals(end.pads().stream().mapToInt(Pad::total).max(), OptionalInt.of(first.score()));
    assertEquals(Sheet.MAXI.categories(), List.copyOf(end.pads().get(1).scores().keySet()));
    assertTrue(end.playerOnTurn().isEmpty());
  }

  @Test
  void theSameSeedGivesTheSameGame() {
    assertEquals(finish(seeded()).snapshot(), finish(seeded()).snapshot());
    Game other = Game.builder().player("Ada").player("Bo").seed(-7).start();
    assertNotEquals(finish(seeded()).snapshot(), finish(other).snapshot());
  }

  @Test
  void heldDiceKeepTheirPlaces() {
    Game game = withRealDice();
    assertEquals(List.of(new Event.DiceWanted(0, 5)), game.roll());
    game.enterDice(Dice.of(6, 1, 6, 2, 3));
    assertEquals(
        List.of(new Event.Held(0, Set.of(0, 2), Dice.of(6, 6)), new Event.DiceWanted(0, 3)),
        game.keep(Dice.of(6, 6)));
    assertEquals(
        List.of(new Event.Rolled(0, Dice.of(6, 4, 6, 4, 6), Set.of(0, 2), 1)),
        game.enterDice(Dice.of(4, 4, 6)));
    assertEquals(26, game.snapshot().combinations().get(Category.FULL_HOUSE));
  }

  @Test
  void exactlyParEarnsTheBonus() {
    Game game = withRealDice();
    for (int face = 1; face <= 5; face++) {
      game.write(Category.values()[face - 1], 3 * face);
    }
    assertEquals(18, game.snapshot().pads().get(0).toBonus());
    assertEquals(
        List.of(new Event.Scored(0, Category.SIXES, 18), new Event.BonusEarned(0, 50)),
        game.write(Category.SIXES, 18));
    assertEquals(BonusStatus.EARNED, game.snapshot().pads().get(0).bonusStatus());
    assertEquals(113, game.snapshot().pads().get(0).total());
  }

  @Test
  void undoesUntilGeneratedDiceAreSeen() {
    Game game = seeded();
    game.roll();
    Snapshot before = game.snapshot();
    List<Event> scored = game.score(Category.CHANCE);
    assertTrue(game.snapshot().canUndo());
    assertEquals(List.of(new Event.Undone(scored)), game.undo());
    assertEquals(before, game.snapshot());
    assertFalse(before.canUndo());
    assertRefused(Reason.ALREADY_REVEALED, game::undo);
  }

  @Test
  void aRefusalChangesNothing() {
    Game game = seeded();
    assertRefused(Reason.NOT_ROLLED, () -> game.score(Category.CHANCE));
    game.roll();
    String before = new String(game.save());
    assertRefused(Reason.NO_SUCH_DIE, () -> game.roll(Set.of(9)));
    assertRefused(Reason.NUMBER_OUT_OF_RANGE, () -> game.roll(Set.of(-1)));
    assertRefused(Reason.NOTHING_TO_ROLL, () -> game.keep(game.snapshot().dice()));
    assertRefused(Reason.NEEDS_REAL_DICE, () -> game.write(Category.YATZY, 50));
    assertThrows(NullPointerException.class, () -> game.score(null));
    assertThrows(NullPointerException.class, () -> game.roll(null));
    assertThrows(NullPointerException.class, () -> game.play(null));
    assertEquals(before, new String(game.save()));
    assertRefused(Reason.GAME_OVER, finish(game)::roll);
  }

  @Test
  void checksAndTidiesNames() {
    Game game = Game.start(Rules.standard(), " Søren \u001b\0 \"Å\\\" ", "李🎲");
    List<String> names = game.snapshot().players().stream().map(Player::name).toList();
    assertEquals(List.of("Søren \"Å\\\"", "李🎲"), names);
    assertRefused(Reason.PLAYER_COUNT, () -> Game.start(Rules.standard()));
    assertRefused(Reason.SAME_NAME, () -> Game.start(Rules.standard(), "Ada", "ADA"));
    assertRefused(Reason.EMPTY_NAME, () -> Game.start(Rules.standard(), " "));
  }

  @Test
  void snapshotsCannotBeChanged() {
    Snapshot snapshot = finish(seeded()).snapshot();
    assertThrows(UnsupportedOperationException.class, snapshot.players()::clear);
    assertThrows(UnsupportedOperationException.class, snapshot.fillable()::clear);
    assertThrows(UnsupportedOperationException.class, snapshot.pads().get(0).scores()::clear);
  }

  @Test
  void aPadIsCorrectedAndLaterTurnsStay() {
    Game game = withRealDice();
    game.write(Category.FOURS, 12);
    game.write(Category.CHANCE, 20);
    var moved = new Amendment(new Entry(Category.FOURS, 12), new Entry(Category.THREES, 9));
    Event event = new Event.Corrected(0, 0, List.of(moved));
    assertEquals(List.of(event), game.correct(0, Category.FOURS, Category.THREES, 9));
    assertEquals(
        "Ada corrects 12 in Fours to 9 in Threes.",
        Words.in(Locale.ENGLISH).describe(event, game.snapshot()));
    game.exchange(0, Category.THREES, 6, Category.CHANCE, 17);
    assertEquals(
        Map.of(Category.THREES, 6, Category.CHANCE, 17), game.snapshot().pads().get(0).scores());
    assertRefused(Reason.BOX_EMPTY, () -> game.correct(0, Category.FOURS, 8));
    assertRefused(Reason.NOTHING_CORRECTED, () -> game.correct(0, Category.THREES, 6));
    assertRefused(Reason.NO_SUCH_SEAT, () -> game.correct(1, Category.THREES, 3));
    assertRefused(
        Reason.NOTHING_TO_EXCHANGE, () -> game.exchange(0, Category.THREES, 3, Category.ONES, 1));
    assertRefused(Reason.NEEDS_REAL_DICE, () -> seeded().correct(0, Category.ONES, 1));
  }

  @Test
  void aCorrectionAfterTheEndChangesTheResult() {
    Rules rules = Rules.standard().withOrder(Order.FORCED).withBonusAt(1);
    Game game = Game.builder().rules(rules).player("Ada").realDice(true).start();
    for (Category category : Sheet.NORDIC.categories()) {
      game.write(category, category == Category.ONES ? 1 : rules.possibleScores(category).get(0));
    }
    int before = game.snapshot().pads().get(0).total();
    List<Event> events = game.correct(0, Category.ONES, 0);
    assertEquals(
        List.of(new Event.BonusLost(0, 50), new Event.GameOver(game.snapshot().standings())),
        events.subList(1, 3));
    assertEquals(before - 51, game.review().join().players().get(0).score());
    assertEquals(List.of(), rules.movableTo(Category.ONES));
    assertEquals(14, Rules.standard().movableTo(Category.ONES).size());
    assertRefused(
        Reason.MOVE_OUT_OF_ORDER, () -> game.exchange(0, Category.ONES, 1, Category.TWOS, 2));
  }

  @Test
  void nobodyWritesOnABotsPad() {
    Game game = Game.builder().player("Ada").bot("Robot", Level.EASY).realDice(true).start();
    game.write(Category.CHANCE, 20);
    assertFalse(game.snapshot().canRoll());
    assertRefused(Reason.NOT_YOUR_TURN, game::roll);
    assertRefused(Reason.NOT_YOUR_TURN, () -> game.write(Category.CHANCE, 5));
    assertRefused(Reason.NOT_YOUR_TURN, () -> game.finalDice(Dice.of(1, 2, 3, 4, 6)));
    game.playBot().join();
    game.enterDice(Dice.of(1, 2, 3, 4, 6));
    assertFalse(game.snapshot().canScore() || game.snapshot().canHold());
    assertRefused(Reason.NOT_YOUR_TURN, () -> game.score(Category.CHANCE));
    assertRefused(Reason.NOT_YOUR_TURN, () -> game.keep(Dice.of(6)));
  }
}
