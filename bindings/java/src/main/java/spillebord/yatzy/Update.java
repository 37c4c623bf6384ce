package spillebord.yatzy;

import java.util.List;

/** What a move led to. */
record Update(List<Event> events, Snapshot snapshot) {}
