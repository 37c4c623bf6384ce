package spillebord.yatzy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static spillebord.yatzy.Fixtures.assertRefused;
import static spillebord.yatzy.Fixtures.seeded;
import static spillebord.yatzy.Fixtures.withRealDice;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
  private final Words english = Words.in(Locale.ENGLISH);

  @ParameterizedTest
  @CsvSource({"da-DK, Fuldt hus", "no, Hus", "nn, Hus", "sv-FI, Kåk", "tr, Full house"})
  void namesBoxesAsEachCountryDoes(String tag, String name) {
    assertEquals(
        name, Words.in(Locale.forLanguageTag(tag)).name(Category.FULL_HOUSE, Sheet.NORDIC));
  }

  @Test
  void translatesRefusals() {
    YatzyException refusal = assertRefused(Reason.NOTHING_TO_UNDO, seeded()::undo);
    assertEquals("Der er ikke noget at fortryde.", refusal.getMessage(Locale.forLanguageTag("da")));
    assertEquals("There is nothing to undo.", refusal.getMessage(Locale.JAPANESE));
    assertEquals(
        refusal.getMessage(Locale.getDefault(Locale.Category.DISPLAY)), refusal.getMessage());
  }

  @Test
  void describesEvents() {
    List<String> sentences = new ArrayList<>();
    Game game = withRealDice();
    game.addListener((event, snapshot) -> sentences.add(english.describe(event, snapshot)));
    game.roll();
    game.enterDice(Dice.of(1, 2, 3, 4, 5));
    game.score(Category.SMALL_STRAIGHT);
    game.undo();
    assertEquals(
        List.of(
            "Enter 5 dice.",
            "Ada rolls 1 2 3 4 5.",
            "Ada scores 15 in Small straight.",
            "Taken back. Ada scores 15 in Small straight."),
        sentences);
    Event end = new Event.GameOver(game.snapshot().standings());
    assertEquals("Ada finishes with 0 points.", english.describe(end, game.snapshot()));
  }

  @Test
  void describesTheCoachsAnswers() {
    Rules rules = Rules.standard();
    Situation opening = new Situation(Dice.of(1, 3, 3, 5, 6), 2, Set.of(), 0);
    Play chance = new Play.Fill(Category.CHANCE);
    assertEquals("Write 18 in Chance", english.describe(chance, opening, rules));
    Verdict verdict = Coach.of(rules).judge(opening, new Play.Keep(Dice.of(6, 5))).join();
    assertEquals(
        "“Keep 5 6” costs 0.1 points on average. “Keep 3 3” was better.",
        english.describe(verdict, rules));
  }

  @Test
  void hasWordsForEverythingElse() {
    Rules rules = Rules.standard();
    List<String> words = new ArrayList<>(english.howToPlay(rules));
    List.of(Words.Label.values()).forEach(label -> words.add(english.name(label)));
    List.of(Level.values()).forEach(level -> words.add(english.name(level)));
    List.of(Order.values()).forEach(order -> words.add(english.name(order)));
    List.of(Sheet.values()).forEach(sheet -> words.add(english.name(sheet)));
    words.add(english.describe(rules));
    words.add(english.explain(Category.YATZY, rules));
    words.forEach(text -> assertFalse(text.isBlank() || text.matches("[a-z]+-[a-z-]+"), text));
  }
}
