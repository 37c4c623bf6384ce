package spillebord.yatzy;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static spillebord.yatzy.Fixtures.assertRefused;
import static spillebord.yatzy.Fixtures.finish;
import static spillebord.yatzy.Fixtures.seeded;
import static spillebord.yatzy.Fixtures.withRealDice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
  @Test
  void aLoadedGameGoesOnIdentically(@TempDir Path folder) throws IOException {
    Game game = seeded();
    Path file = folder.resolve("family game.json");
    game.save(file);
    game.roll();
    game.save(file);
    Game loaded = Game.load(file);
    assertTrue(loaded.hasWholeHistory());
    assertEquals(finish(game).snapshot(), finish(loaded).snapshot());
    try (var files = Files.list(folder)) {
      assertEquals(List.of(file), files.toList());
    }
    assertThrows(NoSuchFileException.class, () -> Game.load(folder.resolve("missing")));
  }

  @Test
  void readsWhatAWindowsEditorWrites() {
    Game game = Game.start(Rules.standard(), "Åsa");
    String edited = new String(game.save(), UTF_8).replace("\n", "\r\n");
    assertEquals(game.snapshot(), Game.load(("\ufeff" + edited).getBytes(UTF_8)).snapshot());
    assertEquals(game.snapshot(), Game.load(edited.getBytes(UTF_16)).snapshot());
  }

  @Test
  void namesWhatIsWrongWithAFile() {
    Game game = withRealDice();
    game.write(Category.ONES, 3);
    String saved = new String(game.save(), UTF_8);
    assertRefused(Reason.SAVE_TRUNCATED, () -> load(saved.substring(0, 100)));
    assertRefused(Reason.OTHER_GAME, () -> load(saved.replace("\"yatzy\"", "\"matador\"")));
    assertRefused(Reason.SAVE_IMPOSSIBLE, () -> load(saved.replace("\"ones\": 3", "\"ones\": 9")));
    assertRefused(Reason.NOT_A_SAVE, () -> Game.load(new byte[] {'{', (byte) 0xff}));
    assertFalse(load(saved.replace("\"ones\": 3", "\"ones\": 4")).hasWholeHistory());
  }

  private static Game load(String saved) {
    return Game.load(saved.getBytes(UTF_8));
  }
}
