package spillebord.yatzy;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * Perfect play under some rules. It plays for the highest expected score, not for the best chance
 * of beating an opponent.
 *
 * <p>The first question solves the game in the background, which takes a blink, or seconds for Maxi
 * Yatzy. Later ones are answered at once: the library keeps the latest solutions for all its games.
 * A situation that play can't lead to is refused with a {@link YatzyException}.
 */
public final class Coach {
  /** One thread each, so that few tables are built at once and none waits for a slow one. */
  private static final Executor QUICK_SOLVER = Executors.newWorkStealingPool(1);

  private static final Executor SLOW_SOLVER = Executors.newWorkStealingPool(1);

  /** On two cores, the default for futures would start a thread for every call. */
  static final Executor ANSWERS = Executors.newWorkStealingPool();

  enum Wait {
    NONE,
    SHORT,
    LONG
  }

  record Odds(Category category, double probability) {}

  private final Rules rules;

  private Coach(Rules rules) {
    this.rules = requireNonNull(rules);
  }

  /** Returns the coach for these rules. */
  public static Coach of(Rules rules) {
    return new Coach(rules);
  }

  /** Returns the mean score of perfect play. Ask early, to have the solution ready. */
  public CompletableFuture<Double> expectedScore() {
    return whenReady(this::solve);
  }

  /** Ranks every way of playing the dice. */
  public CompletableFuture<Advice> advise(Situation situation) {
    requireNonNull(situation);
    return whenReady(() -> Native.call(Advice.class, "advise", rules, situation));
  }

  /** Compares a play with the best one, so that a mistake can be tried again. */
  public CompletableFuture<Verdict> judge(Situation situation, Play play) {
    requireNonNull(situation);
    requireNonNull(play);
    return whenReady(() -> Native.call(Verdict.class, "judge", rules, situation, play));
  }

  /**
   * Returns the chance, from 0 to 1, of making each fillable box this turn, for a player who tries
   * for nothing else. An upper box is made by as many of its face as keep pace with the bonus.
   */
  public Map<Category, Double> odds(Situation situation) {
    Map<Category, Double> chances = new EnumMap<>(Category.class);
    for (Odds odds : Native.list(Odds.class, "odds", rules, situation)) {
      chances.put(odds.category(), odds.probability());
    }
    return Collections.unmodifiableMap(chances);
  }

  /** The question runs apart from the solvers, which a caller's callbacks must never hold up. */
  <T> CompletableFuture<T> whenReady(Supplier<T> question) {
    CompletableFuture<?> solved =
        switch (Native.call(Wait.class, "wait", rules)) {
          case NONE -> CompletableFuture.completedFuture(null);
          case SHORT -> CompletableFuture.runAsync(this::solve, QUICK_SOLVER);
          case LONG -> CompletableFuture.runAsync(this::solve, SLOW_SOLVER);
        };
    return solved.thenApplyAsync(ready -> question.get(), ANSWERS);
  }

  private double solve() {
    return Native.call(Double.class, "expected-score", rules);
  }
}
