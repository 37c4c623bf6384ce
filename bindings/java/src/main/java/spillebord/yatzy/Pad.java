package spillebord.yatzy;

import java.util.Map;

/**
 * One player's column of the score pad.
 *
 * @param scores the filled boxes, top to bottom
 * @param upperSum the sum above the line
 * @param toBonus how many more points above the line earn the bonus
 * @param bonusPace how far the upper sum is ahead of the filled boxes' share of what earns the
 *     bonus, or behind it if negative; a box's share goes by its face
 * @param bonusStatus whether the bonus is earned, missed or still open
 * @param bonus the bonus, once it is earned; until then 0
 * @param lowerSum the sum below the line
 * @param total both sums and the bonus
 */
public record Pad(
    Map<Category, Integer> scores,
    int upperSum,
    int toBonus,
    int bonusPace,
    BonusStatus bonusStatus,
    int bonus,
    int lowerSum,
    int total) {}
