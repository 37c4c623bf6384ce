import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import spillebord.yatzy.Category;
import spillebord.yatzy.Dice;
import spillebord.yatzy.Game;
import spillebord.yatzy.Rules;

/** Times the library's calls, in the quickest of many runs, so that the JIT has warmed up. */
public final class Benchmark {
  private static final int ROLLS = 6 * 6 * 6 * 6 * 6;
  private static final int CALLS = 50;
  private static final int GAMES = 5;
  private static final int REPEATS = 100;

  private Benchmark() {}

  public static void main(String[] arguments) {
    long start = System.nanoTime();
    Rules rules = Game.start(Rules.standard(), "Ada").snapshot().rules();
    show("The first game", System.nanoTime() - start);
    List<Dice> rolls = new ArrayList<>();
    for (int n = 0; n < ROLLS; n++) {
      rolls.add(Dice.of(n % 6 + 1, n / 6 % 6 + 1, n / 36 % 6 + 1, n / 216 % 6 + 1, n / 1296 + 1));
    }
    // Six of all the rolls are a yatzy, of 50 points.
    time("Rules.score", ROLLS, 300, n -> rules.score(Category.YATZY, rolls.get(n)));
    time("Rules.scores", ROLLS, 300, n -> rules.scores(rolls.get(n)).get(Category.YATZY));
    time(
        "Rules.combinations",
        ROLLS,
        300,
        n -> rules.combinations(rolls.get(n)).getOrDefault(Category.YATZY, 0));
    time("A game of 60 moves", GAMES, GAMES * 2, n -> finishedGame().snapshot().pads().size());
    timeGames();
  }

  private static void timeGames() {
    Game over = finishedGame();
    byte[] saved = over.save();
    time("save", CALLS, CALLS * saved.length, n -> over.save().length);
    time("load", CALLS, CALLS * 2, n -> Game.load(saved).snapshot().pads().size());

    Game rolled = Game.builder().player("Ada").seed(1).start();
    rolled.roll();
    time("score and undo", CALLS, CALLS, n -> scoreAndUndo(rolled));

    long start = System.nanoTime();
    int options = rolled.advise().join().options().size();
    show("The first advice", System.nanoTime() - start);
    time("advise", CALLS, CALLS * options, n -> rolled.advise().join().options().size());
    time("review", GAMES, GAMES * 2, n -> over.review().join().players().size());
  }

  private static int scoreAndUndo(Game game) {
    game.score(Category.CHANCE);
    return game.undo().size();
  }

  private static Game finishedGame() {
    Game game = Game.start(Rules.standard(), "Ada", "Bo");
    while (!game.snapshot().isOver()) {
      game.roll();
      game.score(game.snapshot().fillable().iterator().next());
    }
    return game;
  }

  private static void time(String name, int calls, int rightSum, IntUnaryOperator call) {
    long best = Long.MAX_VALUE;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
      long start = System.nanoTime();
      int sum = 0;
      for (int n = 0; n < calls; n++) {
        sum += call.applyAsInt(n);
      }
      best = Math.min(best, System.nanoTime() - start);
      if (sum != rightSum) {
        throw new AssertionError("The answers add up to " + sum + ", not " + rightSum);
      }
    }
    show(name, best / calls);
  }

  private static void show(String name, long nanos) {
    System.out.printf("%-20s %,13d ns%n", name, nanos);
  }
}
