/**
 * Yatzy for Java. A client that is built on it needs to know no rule.
 *
 * <pre>{@code
 * Game game = Game.start(Rules.standard(), "Ada", "Bo");
 * while (!game.snapshot().isOver()) {
 *   game.roll();
 *   var choices = game.snapshot().choices().entrySet();
 *   game.score(Collections.max(choices, Map.Entry.comparingByValue()).getKey());
 * }
 * System.out.println(game.snapshot().standings());
 * }</pre>
 *
 * <p>A {@link spillebord.yatzy.Game} takes the moves and tells its listeners what happened. Its
 * {@link spillebord.yatzy.Snapshot} holds all that a screen shows, and {@link
 * spillebord.yatzy.Words} puts it in the player's language. {@link spillebord.yatzy.Rules} scores
 * dice without a game, and {@link spillebord.yatzy.Coach} advises without one.
 *
 * <p>Seats and the places of dice count from 0. Every value that the library returns is immutable.
 * No method accepts or returns {@code null}. What the rules forbid is refused with a {@link
 * spillebord.yatzy.YatzyException}, and changes nothing.
 */
package spillebord.yatzy;
