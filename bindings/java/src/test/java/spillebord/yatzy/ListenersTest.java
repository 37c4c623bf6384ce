package spillebord.yatzy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static spillebord.yatzy.Fixtures.finish;
import static spillebord.yatzy.Fixtures.seeded;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ListenersTest {
  private final Game game = seeded();
  private final List<Event> heard = new ArrayList<>();
  private final GameListener recorder = (event, snapshot) -> heard.add(event);

  @Test
  void aListenerHearsUntilItIsRemoved() {
    game.addListener(recorder);
    List<Event> rolled = game.roll();
    game.removeListener(recorder);
    game.roll();
    assertEquals(rolled, heard);
  }

  @Test
  void anExecutorGetsTheSnapshotOfTheMove() {
    List<Runnable> tasks = new ArrayList<>();
    List<Integer> rollsLeft = new ArrayList<>();
    game.addListener((event, snapshot) -> rollsLeft.add(snapshot.rollsLeft()), tasks::add);
    game.roll();
    game.roll(Set.of(0));
    assertEquals(List.of(), rollsLeft);
    tasks.forEach(Runnable::run);
    assertEquals(List.of(2, 1, 1), rollsLeft);
  }

  @Test
  void aListenerMayMoveAndOthersStillHearInOrder() {
    game.addListener((event, snapshot) -> finish(game));
    game.addListener(recorder);
    game.roll();
    assertEquals(eventsOfAWholeGame(), heard);
  }

  @Test
  void aListenerMayWaitForAnotherThreadsMove() {
    game.addListener((event, snapshot) -> CompletableFuture.runAsync(() -> finish(game)).join());
    game.roll();
    assertTrue(game.snapshot().isOver());
  }

  @Test
  void aFailingListenerStopsNeitherTheMoveNorTheOthers() throws InterruptedException {
    List<Throwable> uncaught = new ArrayList<>();
    game.addListener((event, snapshot) -> Integer.parseInt("six"));
    game.addListener(recorder);
    Thread mover = new Thread(() -> heard.addAll(game.roll()));
    mover.setUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
    mover.start();
    mover.join();
    assertInstanceOf(NumberFormatException.class, uncaught.get(0));
    assertEquals(heard.get(0), heard.get(1));
  }

  @Test
  void racingThreadsPlayOneConsistentGame() {
    game.addListener(recorder);
    var racers =
        Stream.generate(() -> CompletableFuture.runAsync(this::race, r -> new Thread(r).start()));
    racers.limit(8).toList().forEach(CompletableFuture::join);
    assertEquals(30, heard.stream().filter(Event.Scored.class::isInstance).count());
    assertEquals(new Event.GameOver(game.snapshot().standings()), heard.get(heard.size() - 1));
    assertTrue(Game.load(game.save()).hasWholeHistory());
  }

  private void race() {
    for (Snapshot seen; !(seen = game.snapshot()).isOver(); ) {
      try {
        if (seen.canScore()) {
          game.score(seen.fillable().iterator().next());
        } else {
          game.roll();
        }
      } catch (YatzyException overtaken) {
        assertNotNull(overtaken.reason());
      }
    }
  }

  private static List<Event> eventsOfAWholeGame() {
    List<Event> events = new ArrayList<>();
    Game same = seeded();
    same.addListener((event, snapshot) -> events.add(event));
    finish(same);
    return events;
  }
}
