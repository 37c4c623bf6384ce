package spillebord.yatzy;

import java.util.List;
import java.util.Locale;

/** Yatzy in English, Danish, Norwegian (bokmål) or Swedish, with each country's own terms. */
public final class Words {
  /** Words that most clients have on their screen. */
  public enum Label {
    /** The sum above the line. */
    UPPER_SUM,
    /** The bonus. */
    BONUS,
    /** The total. */
    TOTAL,
    /** The button that rolls the dice. */
    ROLL,
    /** The button that takes a move back. */
    UNDO,
    /** The button that asks the coach. */
    HINT,
    /** The note that the coach plays for the highest score, to show against opponents. */
    COACH_NOTE
  }

  private final String language;

  private Words(String language) {
    this.language = language;
  }

  /** Returns the words in a locale's language, or in English if that isn't one of the four. */
  public static Words in(Locale locale) {
    return new Words(Native.call(String.class, "language", locale.getLanguage()));
  }

  /** Returns the words for the default display locale. */
  public static Words inDefaultLocale() {
    return in(Locale.getDefault(Locale.Category.DISPLAY));
  }

  /** Returns the language that these words are in. */
  public Locale locale() {
    return Locale.forLanguageTag(language);
  }

  /** Returns a box's name as it is printed on a sheet. */
  public String name(Category category, Sheet sheet) {
    return say("box-name", sheet, category);
  }

  /** Returns a sheet's name. */
  public String name(Sheet sheet) {
    return say("sheet", sheet);
  }

  /** Returns an order's name. */
  public String name(Order order) {
    return say("order", order);
  }

  /** Returns a bot's level as an adjective. */
  public String name(Level level) {
    return say("level", level);
  }

  /** Returns a label. */
  public String name(Label label) {
    return say("label", label);
  }

  /** Returns what a box needs and what it gives, in a few words. */
  public String explain(Category category, Rules rules) {
    return say("box-needs", rules, category);
  }

  /** Returns one line that tells these rules from all others. */
  public String describe(Rules rules) {
    return say("rules", rules);
  }

  /** Returns an event as a sentence, with the names and rules from a snapshot of its game. */
  public String describe(Event event, Snapshot snapshot) {
    return say("event", event, snapshot.rules(), snapshot.players());
  }

  /** Returns a play as an instruction, such as "Keep 3 3". */
  public String describe(Play play, Situation situation, Rules rules) {
    return say("play", play, situation, rules);
  }

  /** Returns how good a play was, and what was better, as a sentence or two. */
  public String describe(Verdict verdict, Rules rules) {
    return say("verdict", verdict, rules);
  }

  /** Returns a few short paragraphs on how to play under these rules. */
  public List<String> howToPlay(Rules rules) {
    return Native.list(String.class, "how-to-play", language, rules);
  }

  private String say(String what, Object... arguments) {
    return Native.call(String.class, "say", language, Native.request(what, arguments));
  }
}
