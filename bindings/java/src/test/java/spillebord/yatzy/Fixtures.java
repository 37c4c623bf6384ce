package spillebord.yatzy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.function.Executable;

final class Fixtures {
  private Fixtures() {}

  static Game seeded() {
    return Game.builder().player("Ada").player("Bo").seed(7).start();
  }

  static Game withRealDice() {
    return Game.builder().player("Ada").realDice(true).start();
  }

  /** Plays to the end by rolling once and filling the topmost box. */
  static Game finish(Game game) {
    while (!game.snapshot().isOver()) {
      if (!game.snapshot().canScore()) {
        game.roll();
      }
      game.score(game.snapshot().fillable().iterator().next());
    }
    return game;
  }

  static YatzyException assertRefused(Reason reason, Executable call) {
    YatzyException refusal = assertThrows(YatzyException.class, call);
    assertEquals(reason, refusal.reason());
    return refusal;
  }

  static void assertFails(Reason reason, CompletableFuture<?> future) {
    Throwable cause = assertThrows(CompletionException.class, future::join).getCause();
    assertEquals(reason, assertInstanceOf(YatzyException.class, cause).reason());
  }
}
