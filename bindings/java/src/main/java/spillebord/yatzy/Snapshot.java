package spillebord.yatzy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A game at one moment: all that a screen shows, and what may be done next.
 *
 * @param rules the variant being played
 * @param players the players, in seat order
 * @param realDice whether people throw their own dice
 * @param hints whether players may ask for hints
 * @param onTurn the seat whose turn it is; empty when the game is over
 * @param round the round being played, from 1
 * @param dice the dice on the table; none before a turn's first roll. A held die keeps its place.
 * @param hold the places of the dice that stayed in the latest roll
 * @param rollsLeft how many of the turn's rolls haven't fallen yet
 * @param diceWanted how many real dice must be entered, if play waits for that
 * @param canRoll whether a person is on turn, and may roll
 * @param canHold whether dice may be held in that roll
 * @param canScore whether a person is on turn, and may fill one of the choices
 * @param canUndo whether {@link Game#undo} would be accepted
 * @param fillable the boxes that the player on turn may end the turn in, top to bottom
 * @param choices what the dice would score in each of those; empty before a roll
 * @param combinations the patterns that the dice make, whether or not their boxes are open
 * @param situation the decision about the dice, for the {@link Coach}; empty before a roll
 * @param pads every player's column, in seat order
 * @param standings the players by their totals so far, highest first
 */
public record Snapshot(
    Rules rules,
    List<Player> players,
    boolean realDice,
    boolean hints,
    OptionalInt onTurn,
    int round,
    Dice dice,
    Set<Integer> hold,
    int rollsLeft,
    OptionalInt diceWanted,
    boolean canRoll,
    boolean canHold,
    boolean canScore,
    boolean canUndo,
    Set<Category> fillable,
    Map<Category, Integer> choices,
    Map<Category, Integer> combinations,
    Optional<Situation> situation,
    List<Pad> pads,
    List<Standing> standings) {

  /** Returns whether every box is filled. */
  public boolean isOver() {
    return onTurn.isEmpty();
  }

  /** Returns the player whose turn it is; empty when the game is over. */
  public Optional<Player> playerOnTurn() {
    return onTurn.stream().mapToObj(players::get).findAny();
  }

  /** Returns whether play waits for {@link Game#playBot}. */
  public boolean isBotToMove() {
    return diceWanted.isEmpty() && playerOnTurn().flatMap(Player::bot).isPresent();
  }
}
