package spillebord.yatzy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static spillebord.yatzy.Fixtures.assertFails;
import static spillebord.yatzy.Fixtures.finish;
import static spillebord.yatzy.Fixtures.seeded;
import static spillebord.yatzy.Fixtures.withRealDice;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CoachTest {
  private final Coach coach = Coach.of(Rules.standard());
  private final Situation opening = new Situation(Dice.of(1, 3, 3, 5, 6), 2, Set.of(), 0);

  @Test
  void knowsPerfectPlay() {
    assertEquals(248.439989, coach.expectedScore().join(), 1e-3);
    Advice.Option best = coach.advise(opening).join().best();
    assertEquals(new Play.Keep(Dice.of(3, 3)), best.play());
    assertEquals(245.754774, best.expected(), 1e-3);
    assertEquals(1.0, coach.odds(opening).get(Category.CHANCE), 1e-6);
  }

  @Test
  void answersForMoreRulesThanItKeeps() {
    Rules forced = Rules.standard().withOrder(Order.FORCED);
    List<Integer> thresholds = List.of(42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 42);
    var means =
        thresholds.stream().map(at -> Coach.of(forced.withBonusAt(at)).expectedScore()).toList();
    assertEquals(150.216797, means.get(0).join(), 1e-3);
    assertEquals(150.216797, means.get(10).join(), 1e-3);
  }

  @Test
  void refusesWhatCannotOccur() {
    Situation impossible = new Situation(opening.dice(), 2, Set.of(Category.TWOS), 3);
    assertFails(Reason.IMPOSSIBLE_UPPER_SUM, coach.advise(impossible));
    assertFails(Reason.FACE_NOT_SHOWN, coach.judge(opening, new Play.Keep(Dice.of(2))));
    assertFails(Reason.GAME_NOT_OVER, seeded().review());
    assertFails(Reason.NO_SUCH_SEAT, seeded().judgeLastMove(2));
  }

  @Test
  void aHintMarksThePlayerUnlessItIsRefused() {
    Game game = seeded();
    assertFails(Reason.NOT_ROLLED, game.advise());
    assertFalse(game.snapshot().players().get(0).hinted());
    game.roll();
    game.play(game.advise().join().best().play());
    assertTrue(game.snapshot().players().get(0).hinted());
    assertFalse(game.judgeLastMove(0).join().orElseThrow().isMistake());
    assertEquals(Optional.empty(), game.judgeLastMove(1).join());
    assertFalse(game.snapshot().players().get(1).hinted());

    Game judged = seeded();
    judged.roll();
    judged.score(Category.YATZY);
    assertTrue(judged.judgeLastMove(0).join().orElseThrow().isMistake());
    assertTrue(judged.snapshot().players().get(0).hinted());

    Game strict = Game.builder().player("Ada").hints(false).start();
    strict.roll();
    assertFails(Reason.HINTS_OFF, strict.advise());
  }

  @Test
  void aReviewAddsUpAndAMistakeCanBeTriedAgain() {
    Review.PlayerReview review = finish(seeded()).review().join().players().get(1);
    assertEquals(review.score(), review.expected() + review.luck() - review.mistakes());
    assertEquals(15, review.turns().size());
    Verdict worst = review.costliest().get(0).verdict();
    assertTrue(worst.isMistake());
    assertEquals(worst, coach.judge(worst.situation(), worst.chosen().play()).join());
  }

  @Test
  void aReviewSaysWhatWasNotRecorded() {
    Game game = withRealDice();
    Sheet.NORDIC.upperCategories().forEach(category -> game.write(category, 0));
    for (Category category : Sheet.NORDIC.lowerCategories()) {
      game.finalDice(Dice.of(1, 2, 3, 4, 5));
      game.score(category);
    }
    List<Review.Turn> turns = game.review().join().players().get(0).turns();
    assertEquals(Review.Recorded.SCORE_ONLY, turns.get(0).recorded());
    assertEquals(Review.Recorded.FINAL_DICE, turns.get(14).recorded());
  }

  @Test
  void botsPlayTheirOwnSeatsOnly() {
    GameBuilder builder = Game.builder().seed(1);
    List.of(Level.values()).forEach(level -> builder.bot(level.name(), level));
    Game game = builder.player("Ada").start();
    assertEquals(1, game.playBot().join().size());
    while (!game.playBots().join().isEmpty()) {
      assertEquals("Ada", game.snapshot().playerOnTurn().orElseThrow().name());
      assertEquals(List.of(), game.playBot().join());
      game.roll();
      game.score(game.snapshot().fillable().iterator().next());
    }
    assertEquals(0, game.review().join().players().get(Level.PERFECT.ordinal()).mistakes());
  }
}
