package spillebord.yatzy;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What is decided before a game begins. One builder can start any number of games.
 *
 * <pre>{@code
 * Game game = Game.builder().player("Ada").bot("Robot", Level.PERFECT).start();
 * }</pre>
 */
public final class GameBuilder {
  private final List<Player> players = new ArrayList<>();
  private Rules rules = Rules.standard();
  private Optional<Long> seed = Optional.empty();
  private boolean realDice = false;
  private boolean hints = true;

  GameBuilder() {}

  /** Chooses the variant. The default is {@link Rules#standard}. */
  public GameBuilder rules(Rules rules) {
    this.rules = requireNonNull(rules);
    return this;
  }

  /** Gives the next seat to a person. */
  public GameBuilder player(String name) {
    players.add(new Player(requireNonNull(name), Optional.empty(), false));
    return this;
  }

  /** Gives the next seat to a bot, which moves when {@link Game#playBot} is called. */
  public GameBuilder bot(String name, Level level) {
    players.add(new Player(requireNonNull(name), Optional.of(level), false));
    return this;
  }

  /** Fixes the dice: the same seed gives the same dice everywhere. The default is a fresh seed. */
  public GameBuilder seed(long seed) {
    this.seed = Optional.of(seed);
    return this;
  }

  /** Chooses whether people throw their own dice, the bots' too. By default they don't. */
  public GameBuilder realDice(boolean realDice) {
    this.realDice = realDice;
    return this;
  }

  /** Chooses whether players may ask for hints. By default they may. */
  public GameBuilder hints(boolean hints) {
    this.hints = hints;
    return this;
  }

  /**
   * Begins a game.
   *
   * @throws YatzyException unless there are one to eight players, with short and different names
   */
  public Game start() {
    return new Game(NativeGame.open("start", rules, players, seed, realDice, hints));
  }
}
