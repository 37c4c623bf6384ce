package spillebord.yatzy;

/** Hears what happens in a {@link Game}. */
@FunctionalInterface
public interface GameListener {
  /**
   * Takes the next event. Every move has at least one.
   *
   * @param event what happened
   * @param snapshot the game after the whole move that the event is part of
   */
  void onEvent(Event event, Snapshot snapshot);
}
