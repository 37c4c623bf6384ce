package spillebord.yatzy;

import java.util.List;
import java.util.Optional;

/** What a move led to. */
record Update(List<Event> events, Snapshot snapshot, Optional<Judged> judged) {
  /** A move that the coach has been asked to judge. */
  record Judged(Situation situation, Play play) {}
}
