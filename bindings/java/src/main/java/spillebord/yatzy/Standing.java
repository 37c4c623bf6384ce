package spillebord.yatzy;

/**
 * A seat's place among the others.
 *
 * @param seat whose place it is
 * @param place from 1; ties share a place
 * @param score the seat's total
 */
public record Standing(int seat, int place, int score) {}
