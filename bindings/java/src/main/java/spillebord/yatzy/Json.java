package spillebord.yatzy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * JSON as maps, lists, strings, numbers, booleans and null, so that the jar needs no other. It
 * reads only what the native library writes: well formed, and without white space.
 */
final class Json {
  private final String text;
  private int at;

  private Json(String text) {
    this.text = text;
  }

  static Object parse(String text) {
    return new Json(text).value();
  }

  static String write(Object value) {
    return append(new StringBuilder(), value).toString();
  }

  private Object value() {
    if (skip("{")) {
      Map<String, Object> members = new LinkedHashMap<>();
      for (; !skip("}"); skip(",")) {
        String key = (String) value();
        skip(":");
        members.put(key, value());
      }
      return members;
    }
    if (skip("[")) {
      List<Object> items = new ArrayList<>();
      for (; !skip("]"); skip(",")) {
        items.add(value());
      }
      return items;
    }
    return skip("\"") ? restOfString() : literal();
  }

  private String restOfString() {
    StringBuilder string = new StringBuilder();
    for (char next; (next = text.charAt(at++)) != '"'; ) {
      string.append(next == '\\' ? escaped() : next);
    }
    return string.toString();
  }

  private char escaped() {
    char kind = text.charAt(at++);
    if (kind == 'u') {
      at += 4;
      return (char) Integer.parseInt(text, at - 4, at, 16);
    }
    return "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(kind));
  }

  private Object literal() {
    int start = at;
    while (at < text.length() && ",]}".indexOf(text.charAt(at)) < 0) {
      at++;
    }
    String literal = text.substring(start, at);
    return switch (literal) {
      case "null" -> null;
      case "true", "false" -> Boolean.valueOf(literal);
      default -> Double.valueOf(literal);
    };
  }

  private boolean skip(String token) {
    boolean found = text.startsWith(token, at);
    if (found) {
      at++;
    }
    return found;
  }

  private static StringBuilder append(StringBuilder json, Object value) {
    String comma = "";
    if (value instanceof Map<?, ?> members) {
      json.append('{');
      for (var member : members.entrySet()) {
        append(append(json.append(comma), member.getKey()).append(':'), member.getValue());
        comma = ",";
      }
      return json.append('}');
    }
    if (value instanceof List<?> items) {
      json.append('[');
      for (Object item : items) {
        append(json.append(comma), item);
        comma = ",";
      }
      return json.append(']');
    }
    return value instanceof String string ? appendQuoted(json, string) : json.append(value);
  }

  private static StringBuilder appendQuoted(StringBuilder json, String string) {
    json.append('"');
    for (char next : string.toCharArray()) {
      if (next < ' ' || next == '"' || next == '\\') {
        json.append("\\u00").append(Character.forDigit(next >> 4, 16));
        json.append(Character.forDigit(next & 15, 16));
      } else {
        json.append(next);
      }
    }
    return json.append('"');
  }
}
