package spillebord.yatzy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A whole game against a bot, compared with its record. */
class GoldenTest {
  private static final Path RECORD = Path.of("../../tests/golden/java-yatzy.txt");

  private final Rules rules = Rules.of(Sheet.COMPACT);
  private final Game game =
      Game.builder().rules(rules).player("Ann").bot("Robot", Level.PERFECT).seed(1).start();
  private final Words words = Words.in(Locale.ENGLISH);
  private final StringBuilder played = new StringBuilder();

  @Test
  void aGameGoesAsRecorded() throws IOException {
    game.addListener((event, snapshot) -> note("%s", words.describe(event, snapshot)));
    playFirstTurn();
    while (!game.snapshot().isOver()) {
      game.roll();
      game.score(game.snapshot().fillable().iterator().next());
      game.playBots().join();
    }
    noteSnapshot();
    game.review().join().players().forEach(this::noteReview);

    if (System.getenv("REWRITE_GOLDEN") != null) {
      Files.writeString(RECORD, played);
    }
    assertEquals(Files.readString(RECORD), played.toString());
  }

  private void playFirstTurn() {
    note("%s", words.describe(rules));
    noteSnapshot();
    game.roll();
    Situation situation = game.snapshot().situation().orElseThrow();
    for (Advice.Option option : game.advise().join().options().subList(0, 5)) {
      note("hint: %s %.2f", words.describe(option.play(), situation, rules), option.expected());
    }
    game.roll(Set.of(0, 2));
    game.score(Category.CHANCE);
    note("coach: %s", words.describe(game.judgeLastMove(0).join().orElseThrow(), rules));
    note("undone: %s", game.undo());
    noteSnapshot();
    note("refused: %s", assertThrows(YatzyException.class, game::undo).reason());
    game.score(Category.CHANCE);
    game.playBots().join();
  }

  private void noteSnapshot() {
    Snapshot now = game.snapshot();
    note("round %d, on turn %s, dice %s", now.round(), now.onTurn(), now.dice());
    note("  can roll %b, score %b, undo %b", now.canRoll(), now.canScore(), now.canUndo());
    note("  choices %s", now.choices());
    note("  %s", now.players());
    now.pads().forEach(pad -> note("  %s", pad));
    note("  %s", now.standings());
  }

  private void noteReview(Review.PlayerReview player) {
    note(
        "review of seat %d: %.2f + %.2f - %.2f = %d",
        player.seat(), player.expected(), player.luck(), player.mistakes(), player.score());
    for (Review.Mistake mistake : player.costliest()) {
      note("  round %d: %s", mistake.round(), words.describe(mistake.verdict(), rules));
    }
  }

  private void note(String format, Object... values) {
    played.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
