package spillebord.yatzy;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A game's listeners. Events are queued under the game's lock, which keeps them in order, and are
 * delivered outside it, so that no listener can deadlock the game.
 */
final class Listeners {
  private record Subscription(GameListener listener, Executor executor) {}

  private final List<Subscription> subscriptions = new CopyOnWriteArrayList<>();
  private final Queue<Runnable> pending = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean delivering = new AtomicBoolean();

  void add(GameListener listener, Executor executor) {
    subscriptions.add(new Subscription(requireNonNull(listener), requireNonNull(executor)));
  }

  void remove(GameListener listener) {
    requireNonNull(listener);
    subscriptions.removeIf(subscription -> subscription.listener().equals(listener));
  }

  void enqueue(List<Event> events, Snapshot snapshot) {
    for (Event event : events) {
      for (Subscription to : subscriptions) {
        pending.add(() -> to.executor().execute(() -> to.listener().onEvent(event, snapshot)));
      }
    }
  }

  /** Empties the queue, unless another thread or a call further up the stack is doing so. */
  void deliver() {
    while (!pending.isEmpty() && delivering.compareAndSet(false, true)) {
      try {
        for (Runnable delivery; (delivery = pending.poll()) != null; ) {
          runApart(delivery);
        }
      } finally {
        delivering.set(false);
      }
    }
  }

  /** The move is made, so a listener's failure must not look like a refusal to the caller. */
  private static void runApart(Runnable delivery) {
    try {
      delivery.run();
    } catch (RuntimeException failure) {
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    }
  }
}
