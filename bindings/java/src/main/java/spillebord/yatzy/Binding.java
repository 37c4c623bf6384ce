package spillebord.yatzy;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Between this package's types and the JSON of their Rust namesakes: a record's components are keys
 * in snake case, an enum's constants are in kebab case, and so is the {@code type} of an event.
 */
final class Binding {
  private record Field(String key, Type type, RecordComponent component) {}

  private record Shape(String tag, List<Field> fields, Constructor<?> constructor) {}

  private static final Map<Class<?>, Shape> SHAPES = new ConcurrentHashMap<>();
  private static final List<Class<?>> EVENTS = List.of(Event.class.getPermittedSubclasses());

  private Binding() {}

  static <T> T read(Object json, Class<T> type) {
    return type.cast(readAny(json, type));
  }

  static Object write(Object value) {
    if (requireNonNull(value) instanceof Optional<?> optional) {
      return optional.map(Binding::write).orElse(null);
    } else if (value instanceof Collection<?> items) {
      return items.stream().map(Binding::write).toList();
    } else if (value instanceof Map<?, ?> members) {
      Map<Object, Object> json = new HashMap<>();
      members.forEach((key, member) -> json.put(write(key), write(member)));
      return json;
    } else if (value instanceof Enum<?> constant) {
      return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    } else if (value instanceof Dice dice) {
      return dice.pips();
    } else if (value instanceof Play.Keep keep) {
      return Map.of("keep", write(keep.dice()));
    }
    return value instanceof Record record ? writeRecord(record) : value;
  }

  private static Object readAny(Object json, Type type) {
    if (type instanceof ParameterizedType generic) {
      return readGeneric(json, generic.getRawType(), generic.getActualTypeArguments());
    } else if (type == int.class || type == Integer.class) {
      return ((Number) json).intValue();
    } else if (type == Long.class) {
      return ((Number) json).longValue();
    } else if (type == boolean.class) {
      return Boolean.TRUE.equals(json);
    } else if (type == OptionalInt.class) {
      return json == null ? OptionalInt.empty() : OptionalInt.of(read(json, Integer.class));
    } else if (type == Dice.class) {
      return new Dice(((List<?>) json).stream().map(die -> read(die, Integer.class)).toList());
    }
    Class<?> named = (Class<?>) type;
    if (named.isEnum()) {
      return constant(named, ((String) json).toUpperCase(Locale.ROOT).replace('-', '_'));
    }
    return json instanceof Map<?, ?> members ? readRecord(members, named) : json;
  }

  private static Object readGeneric(Object json, Type container, Type[] of) {
    if (container == Optional.class) {
      return Optional.ofNullable(json).map(present -> readAny(present, of[0]));
    } else if (json instanceof Map<?, ?> members) {
      Map<Object, Object> map = new LinkedHashMap<>();
      members.forEach((key, member) -> map.put(readAny(key, of[0]), readAny(member, of[1])));
      return Collections.unmodifiableMap(map);
    }
    List<?> items = ((List<?>) json).stream().map(item -> readAny(item, of[0])).toList();
    return container == List.class
        ? items
        : Collections.unmodifiableSet(new LinkedHashSet<>(items));
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The caller has seen that the type is an enum.
  private static Object constant(Class<?> type, String name) {
    return Enum.valueOf((Class) type, name);
  }

  private static Object readRecord(Map<?, ?> members, Class<?> type) {
    if (type == Play.class) {
      return members.containsKey("keep")
          ? new Play.Keep(read(members.get("keep"), Dice.class))
          : readRecord(members, Play.Fill.class);
    }
    Shape shape = type == Event.class ? event(members.get("type")) : shape(type);
    Object[] values = new Object[shape.fields().size()];
    for (int i = 0; i < values.length; i++) {
      Field field = shape.fields().get(i);
      boolean flattened = field.type() == Play.class || field.type() == Verdict.class;
      values[i] = readAny(flattened ? members : members.get(field.key()), field.type());
    }
    try {
      return shape.constructor().newInstance(values);
    } catch (ReflectiveOperationException cause) {
      throw new IllegalStateException("Can't make a " + type + " of " + members, cause);
    }
  }

  private static Map<String, Object> writeRecord(Record record) {
    Shape shape = shape(record.getClass());
    Map<String, Object> json = new HashMap<>();
    if (record instanceof Event) {
      json.put("type", shape.tag());
    }
    try {
      for (Field field : shape.fields()) {
        json.put(field.key(), write(field.component().getAccessor().invoke(record)));
      }
    } catch (ReflectiveOperationException cause) {
      throw new IllegalStateException("Can't read " + record, cause);
    }
    return json;
  }

  private static Shape event(Object tag) {
    return EVENTS.stream()
        .map(Binding::shape)
        .filter(shape -> shape.tag().equals(tag))
        .findAny()
        .orElseThrow();
  }

  private static Shape shape(Class<?> record) {
    return SHAPES.computeIfAbsent(record, Binding::inspect);
  }

  private static Shape inspect(Class<?> record) {
    List<Field> fields = Arrays.stream(record.getRecordComponents()).map(Binding::field).toList();
    String tag = lowerWords(record.getSimpleName(), "-");
    return new Shape(tag, fields, record.getDeclaredConstructors()[0]);
  }

  private static Field field(RecordComponent component) {
    String key =
        component.getType() == Category.class ? "box" : lowerWords(component.getName(), "_");
    return new Field(key, component.getGenericType(), component);
  }

  private static String lowerWords(String camelCase, String separator) {
    return camelCase.replaceAll("\\B(?=[A-Z])", separator).toLowerCase(Locale.ROOT);
  }
}
