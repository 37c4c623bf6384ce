package spillebord.yatzy;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** A refusal. Whatever was refused has changed nothing. */
public final class YatzyException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Why, for a program. */
  private final Reason reason;

  /** Why, for a person, by language code. */
  private final TreeMap<String, String> messages;

  YatzyException(Reason reason, Map<String, String> messages) {
    this.reason = reason;
    this.messages = new TreeMap<>(messages);
  }

  /** Returns why, as a constant that programs can rely on. */
  public Reason reason() {
    return reason;
  }

  /** Returns why, as a sentence in the language of {@link Words#inDefaultLocale}. */
  @Override
  public String getMessage() {
    return getMessage(Words.inDefaultLocale().locale());
  }

  /** Returns why, as a sentence in the language of {@link Words#in}. */
  public String getMessage(Locale locale) {
    return messages.get(Words.in(locale).locale().getLanguage());
  }
}
