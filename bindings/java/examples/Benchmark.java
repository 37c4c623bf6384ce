import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import spillebord.yatzy.Category;
import spillebord.yatzy.Dice;
import spillebord.yatzy.Game;
import spillebord.yatzy.Rules;

/** Times the library's calls, in CPU time of the calling thread once the JIT has warmed up. */
public final class Benchmark {
  private static final int ROLLS = 6 * 6 * 6 * 6 * 6;
  private static final int REPEATS = 40;

  private Benchmark() {}

  public static void main(String[] arguments) {
    Rules rules = Rules.standard();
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
    time("A game of 60 moves", 20, 20 * 60, n -> movesOfAGame(rules));
  }

  private static int movesOfAGame(Rules rules) {
    Game game = Game.start(rules, "Ada", "Bo");
    int moves = 0;
    for (; !game.snapshot().isOver(); moves += 2) {
      game.roll();
      game.score(game.snapshot().fillable().iterator().next());
    }
    return moves;
  }

  private static void time(String name, int calls, int rightSum, IntUnaryOperator call) {
    repeat(calls, rightSum, call);
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    repeat(calls, rightSum, call);
    long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    System.out.printf("%-20s %,10d ns%n", name, nanos / calls / REPEATS);
  }

  private static void repeat(int calls, int rightSum, IntUnaryOperator call) {
    for (int repeat = 0; repeat < REPEATS; repeat++) {
      int sum = 0;
      for (int n = 0; n < calls; n++) {
        sum += call.applyAsInt(n);
      }
      if (sum != rightSum) {
        throw new AssertionError("The answers add up to " + sum + ", not " + rightSum);
      }
    }
  }
}
