package spillebord.yatzy;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;

/**
 * A game in the native library, which forgets it once this object is unreachable. It is known by a
 * key that is looked up, never by an address, so no use of it can corrupt memory.
 */
final class NativeGame {
  private static final Cleaner CLEANER = Cleaner.create();

  private final long key;

  private NativeGame(long key) {
    this.key = key;
    CLEANER.register(this, () -> Native.run("forget", key));
  }

  /** Makes a request that is answered with a new game. */
  static NativeGame open(String request, Object... arguments) {
    return new NativeGame(Native.call(Long.class, request, arguments));
  }

  static NativeGame load(byte[] saved) {
    return new NativeGame(Native.load(saved));
  }

  /** Returns the game as it is now, which later moves leave alone. */
  NativeGame copy() {
    return new NativeGame(ask(Long.class, "copy"));
  }

  <T> T ask(Class<T> answer, String question, Object... arguments) {
    return send(answer, "ask", Native.request(question, arguments));
  }

  Update move(String move, Object... arguments) {
    return send(Update.class, "move", Native.request(move, arguments));
  }

  private <T> T send(Class<T> answer, String kind, Object request) {
    try {
      return Native.call(answer, kind, key, request);
    } finally {
      Reference.reachabilityFence(this);
    }
  }
}
