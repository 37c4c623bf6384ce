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
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
