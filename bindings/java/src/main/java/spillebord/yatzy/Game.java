package spillebord.yatzy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * A game of Yatzy. Each move is made for the person on turn, and returns what happened. On a
 * bot's turn, only its real dice can be entered.
 *
 * <p>A game may be used from any thread, and needs no closing. A move that the rules forbid throws
 * a {@link YatzyException} and changes nothing; the {@link #snapshot} tells beforehand what is
 * allowed. Methods that may have to wait for the {@link Coach} return a future at once, and report
 * a refusal by completing it exceptionally.
 */
public final class Game {
  private final Object lock = new Object();
  private final Listeners listeners = new Listeners();
  private final NativeGame game;
  private volatile Snapshot snapshot;

  Game(NativeGame game) {
    this.game = game;
    this.snapshot = game.ask(Snapshot.class, "snapshot");
  }

  /**
   * Begins a game between people, with generated dice.
   *
   * @throws YatzyException unless there are one to eight names, all short and different
   */
  public static Game start(Rules rules, String... names) {
    GameBuilder builder = builder().rules(rules);
    Arrays.stream(names).forEach(builder::player);
    return builder.start();
  }

  /** Returns a builder for a game with bots, a seed or real dice. */
  public static GameBuilder builder() {
    return new GameBuilder();
  }

  /**
   * Opens a game that was saved by this library, in the terminal or in the browser.
   *
   * @throws IOException if the file can't be read
   * @throws YatzyException if it doesn't hold a possible game of Yatzy
   */
  public static Game load(Path file) throws IOException {
    return load(SaveFile.read(file));
  }

  /**
   * Opens a game from the contents of a saved one.
   *
   * @throws YatzyException if they aren't a possible game of Yatzy
   */
  public static Game load(byte[] saved) {
    return new Game(NativeGame.load(requireNonNull(saved)));
  }

  /**
   * Saves the game to a file, which afterwards holds either all of it or what it held before.
   *
   * @throws IOException if the file can't be written
   */
  public void save(Path file) throws IOException {
    SaveFile.write(file, save());
  }

  /** Returns the contents of a saved game, to keep elsewhere than in a file. */
  public byte[] save() {
    return game.ask(String.class, "save").getBytes(UTF_8);
  }

  /**
   * Returns whether the history goes back to the first roll. If the history of a saved game doesn't
   * lead to its position, play goes on, but undo and review begin where it was opened.
   */
  public boolean hasWholeHistory() {
    return game.ask(Boolean.class, "has-whole-history");
  }

  /** Returns the game as it is now. This never waits. */
  public Snapshot snapshot() {
    return snapshot;
  }

  /**
   * Adds a listener that is called by a thread that makes a move.
   *
   * <p>Listeners hear events in the order in which they happened, one at a time, and may make moves
   * themselves. An exception from one goes to the thread's uncaught exception handler.
   */
  public void addListener(GameListener listener) {
    addListener(listener, Runnable::run);
  }

  /**
   * Adds a listener that is called through an executor, such as {@code SwingUtilities::invokeLater}
   * or {@code Platform::runLater}. The executor is handed the events in order.
   */
  public void addListener(GameListener listener, Executor executor) {
    listeners.add(listener, executor);
  }

  /** Stops telling a listener of later moves. */
  public void removeListener(GameListener listener) {
    listeners.remove(listener);
  }

  /** Rolls all the dice. With real dice, {@link #enterDice} comes next. */
  public List<Event> roll() {
    return roll(Set.of());
  }

  /** Holds the dice in these places, counted from 0 at the left, and rolls the others. */
  public List<Event> roll(Set<Integer> hold) {
    return move("roll", hold).events();
  }

  /** Holds dice that show these faces, and rolls the others. */
  public List<Event> keep(Dice faces) {
    return move("keep", faces).events();
  }

  /** Ends the turn by filling a box with what the dice score in it. */
  public List<Event> score(Category category) {
    return move("score", category).events();
  }

  /** Keeps dice or fills a box, as the coach has advised. */
  public List<Event> play(Play play) {
    return play instanceof Play.Keep keep
        ? keep(keep.dice())
        : score(((Play.Fill) play).category());
  }

  /**
   * With real dice: tells how the dice that were just rolled fell, without those that were held.
   */
  public List<Event> enterDice(Dice fallen) {
    return move("enter-dice", fallen).events();
  }

  /** With real dice, at any point of the turn: tells how all the dice lie after its last roll. */
  public List<Event> finalDice(Dice dice) {
    return move("final-dice", dice).events();
  }

  /**
   * With real dice, at any point of the turn: ends it by writing one of a box's {@linkplain
   * Rules#possibleScores possible scores} in it, as on paper.
   */
  public List<Event> write(Category category, int score) {
    return move("write", category, score).events();
  }

  /**
   * With real dice, at any time and also after the end: changes a score on any player's pad. Later
   * turns stay, and the bonus, the standings and the review follow. A person must be playing.
   */
  public List<Event> correct(int seat, Category category, int score) {
    return correct(seat, category, category, score);
  }

  /**
   * Corrects a pad by moving a turn to an empty box that it is {@linkplain Rules#movableTo movable
   * to}, where it gives {@code score}.
   */
  public List<Event> correct(int seat, Category from, Category to, int score) {
    return move("correct", seat, from, to, score, Optional.empty()).events();
  }

  /**
   * Corrects a pad by letting the turns in two filled boxes change places. Each score is what its
   * box has afterwards.
   */
  public List<Event> exchange(
      int seat, Category one, int oneScore, Category other, int otherScore) {
    return move("correct", seat, one, other, otherScore, oneScore).events();
  }

  /**
   * Takes back the last entry that a person made, and what followed. Generated dice that have been
   * seen can't be taken back; with real dice, everything can.
   */
  public List<Event> undo() {
    return move("undo").events();
  }

  /**
   * Lets the bot on turn make one move, so that a client can show each in its own time. The future
   * has no events unless {@linkplain Snapshot#isBotToMove a bot is to move}.
   */
  public CompletableFuture<List<Event>> playBot() {
    return whenBotsAreReady(() -> move("bot").events());
  }

  /** Lets bots move until play waits for a person or for real dice, or the game is over. */
  public CompletableFuture<List<Event>> playBots() {
    return whenBotsAreReady(
        () -> {
          List<Event> events = new ArrayList<>();
          while (snapshot.isBotToMove()) {
            events.addAll(move("bot").events());
          }
          return List.copyOf(events);
        });
  }

  /** Ranks what the player on turn can do with the dice. It counts as a hint. */
  public CompletableFuture<Advice> advise() {
    try {
      return coach().advise(hint());
    } catch (YatzyException refusal) {
      return CompletableFuture.failedFuture(refusal);
    }
  }

  /**
   * Returns the {@linkplain Coach#odds chance} of making each fillable box this turn. It counts as
   * a hint.
   */
  public Map<Category, Double> odds() {
    return coach().odds(hint());
  }

  /**
   * Judges a seat's latest move; empty unless that was to keep dice or to score them. Until the
   * game is over, it counts as a hint for that seat.
   */
  public CompletableFuture<Optional<Verdict>> judgeLastMove(int seat) {
    try {
      return move("judged", seat)
          .judged()
          .map(last -> coach().judge(last.situation(), last.play()).thenApply(Optional::of))
          .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()));
    } catch (YatzyException refusal) {
      return CompletableFuture.failedFuture(refusal);
    }
  }

  /** Splits each player's score in a finished game into luck and mistakes. */
  public CompletableFuture<Review> review() {
    NativeGame now = game.copy();
    return coach().whenReady(() -> now.ask(Review.class, "review"));
  }

  /** Returns the coach for this game's rules. What is asked of it doesn't count as a hint. */
  public Coach coach() {
    return Coach.of(snapshot.rules());
  }

  private Situation hint() {
    return move("hint").snapshot().situation().orElseThrow();
  }

  private <T> CompletableFuture<T> whenBotsAreReady(Supplier<T> moves) {
    var bots = snapshot.players().stream().flatMap(player -> player.bot().stream());
    return bots.anyMatch(Level.PERFECT::equals)
        ? coach().whenReady(moves)
        : CompletableFuture.supplyAsync(moves, Coach.ANSWERS);
  }

  private Update move(String move, Object... arguments) {
    Update update;
    synchronized (lock) {
      update = game.move(move, arguments);
      snapshot = update.snapshot();
      listeners.enqueue(update.events(), update.snapshot());
    }
    listeners.deliver();
    return update;
  }
}
