package spillebord.yatzy;

import java.util.List;
import java.util.Set;

/** Something that happened in a game. {@link Words#describe} puts it in a sentence. */
public sealed interface Event {
  /**
   * A player chose to roll again.
   *
   * @param seat the player
   * @param hold the places of the dice that stay
   * @param kept those dice
   */
  record Held(int seat, Set<Integer> hold, Dice kept) implements Event {}

  /**
   * Real dice are to be thrown, and given to {@link Game#enterDice}.
   *
   * @param seat whose roll it is
   * @param count how many dice
   */
  record DiceWanted(int seat, int count) implements Event {}

  /**
   * The dice fell.
   *
   * @param seat whose roll it was
   * @param dice all the dice, as they now lie
   * @param hold the places of those that didn't move
   * @param rollsLeft how many rolls the turn has left
   */
  record Rolled(int seat, Dice dice, Set<Integer> hold, int rollsLeft) implements Event {}

  /**
   * A player with real dice told how they lay after the last roll.
   *
   * @param seat the player
   * @param dice all the dice
   */
  record FinalDice(int seat, Dice dice) implements Event {}

  /**
   * A box was filled, which ends the turn.
   *
   * @param seat the player
   * @param category the box
   * @param score what was written in it
   */
  record Scored(int seat, Category category, int score) implements Event {}

  /**
   * A player's upper sum reached the bonus.
   *
   * @param seat the player
   * @param bonus the points earned
   */
  record BonusEarned(int seat, int bonus) implements Event {}

  /**
   * A pad was corrected.
   *
   * @param seat whose pad it is
   * @param by the person who corrected it: its owner, unless that is a bot
   * @param amendments the entry that changed, or the two of an exchange
   */
  record Corrected(int seat, int by, List<Amendment> amendments) implements Event {}

  /**
   * A correction took a player's upper sum below the bonus.
   *
   * @param seat the player
   * @param bonus the points lost
   */
  record BonusLost(int seat, int bonus) implements Event {}

  /**
   * The last box was filled, or a pad was corrected after that.
   *
   * @param standings the result, winners first
   */
  record GameOver(List<Standing> standings) implements Event {}

  /**
   * An entry was taken back.
   *
   * @param events what no longer has happened, oldest first
   */
  record Undone(List<Event> events) implements Event {}
}
