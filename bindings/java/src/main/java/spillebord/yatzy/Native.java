package spillebord.yatzy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;

/**
 * The door to the Rust rules. Requests and answers cross it as JSON; only scoring, which must be
 * quick, has calls of its own.
 */
final class Native {
  static {
    NativeLibrary.load();
  }

  record Refusal(Reason reason, Map<String, String> messages) {}

  private Native() {}

  static void run(String request, Object... arguments) {
    exchange(request, arguments);
  }

  static <T> T call(Class<T> answer, String request, Object... arguments) {
    return Binding.read(exchange(request, arguments), answer);
  }

  static <T> List<T> list(Class<T> element, String request, Object... arguments) {
    List<?> answer = (List<?>) exchange(request, arguments);
    return answer.stream().map(item -> Binding.read(item, element)).toList();
  }

  /** Returns a request in the shape that serde gives a variant of an enum. */
  static Object request(String name, Object... arguments) {
    return switch (arguments.length) {
      case 0 -> name;
      case 1 -> Map.of(name, arguments[0]);
      default -> Map.of(name, List.of(arguments));
    };
  }

  private static Object exchange(String request, Object... arguments) {
    String json = Json.write(Binding.write(request(request, arguments)));
    return parse(answer(json.getBytes(UTF_8)));
  }

  private static Object parse(byte[] json) {
    return Json.parse(new String(json, UTF_8));
  }

  /** Called by any native method that refuses, which then passes the exception on. */
  private static void refuse(byte[] json) {
    Refusal refusal = Binding.read(parse(json), Refusal.class);
    throw new YatzyException(refusal.reason(), refusal.messages());
  }

  private static native byte[] answer(byte[] request);

  static native long load(byte[] saved);

  static native void checkDice(int[] pips);

  static native int score(byte[] rules, int category, int[] pips);

  /** Returns each box's ordinal, followed by its score. */
  static native int[] scores(byte[] rules, int[] pips);

  /** Returns each pattern's ordinal, followed by its score. */
  static native int[] combinations(byte[] rules, int[] pips);
}
