package spillebord.yatzy;

/** Why something was refused. Later versions may add reasons, but keep these. */
public enum Reason {
  /** A name is empty. */
  EMPTY_NAME,
  /** A name is too long. */
  LONG_NAME,
  /** Two players have the same name. */
  SAME_NAME,
  /** There are too few or too many players. */
  PLAYER_COUNT,
  /** Yatzy has no bot of that level. */
  NO_SUCH_LEVEL,
  /** Nobody sits in that seat. */
  NO_SUCH_SEAT,
  /** The upper sum that earns the bonus is one that the sheet can't have. */
  BONUS_AT_OUT_OF_RANGE,
  /** The bonus is too large. */
  BONUS_TOO_LARGE,
  /** A number is negative, or far too large. */
  NUMBER_OUT_OF_RANGE,

  /** A die doesn't show 1 to 6. */
  NO_SUCH_FACE,
  /** There are more dice than any sheet has. */
  TOO_MANY_DICE,
  /** Another number of dice is needed. */
  WRONG_DICE_COUNT,
  /** No die lies in a place that is to be held. */
  NO_SUCH_DIE,
  /** Too few dice show a face that is to be kept. */
  FACE_NOT_SHOWN,

  /** The game is over. */
  GAME_OVER,
  /** It is a bot's turn. */
  NOT_YOUR_TURN,
  /** The dice must be rolled first. */
  NOT_ROLLED,
  /** All the turn's rolls are used. */
  NO_ROLLS_LEFT,
  /** Every die is held. */
  NOTHING_TO_ROLL,
  /** The real dice that were thrown must be entered first. */
  AWAITING_DICE,
  /** No real dice have been thrown. */
  DICE_NOT_WANTED,
  /** That is only for games with real dice. */
  NEEDS_REAL_DICE,
  /** Play doesn't wait for a decision. */
  NOTHING_TO_DECIDE,

  /** The sheet has no such box. */
  NOT_ON_SHEET,
  /** The box is filled already. */
  BOX_FILLED,
  /** The boxes are filled from the top, and another is next. */
  OUT_OF_ORDER,
  /** The upper boxes must be filled first. */
  UPPER_FIRST,
  /** No dice give that score in that box. */
  IMPOSSIBLE_SCORE,
  /** Nothing is written in the box that is to be corrected. */
  BOX_EMPTY,
  /** The order of play doesn't allow a score to be moved to that box. */
  MOVE_OUT_OF_ORDER,
  /** Only two filled boxes can be exchanged. */
  NOTHING_TO_EXCHANGE,
  /** The correction would change nothing. */
  NOTHING_CORRECTED,

  /** There is nothing to undo. */
  NOTHING_TO_UNDO,
  /** It is too late to undo: another player has decided since. */
  OTHER_HAS_DECIDED,
  /** It is too late to undo: generated dice have been seen since. */
  ALREADY_REVEALED,

  /** Hints are switched off in this game. */
  HINTS_OFF,
  /** That many rolls can't be left after a roll. */
  ROLLS_LEFT_OUT_OF_RANGE,
  /** The upper boxes that are filled can't have that sum. */
  IMPOSSIBLE_UPPER_SUM,
  /** Only a finished game can be reviewed. */
  GAME_NOT_OVER,

  /** The file is too large to be a saved game. */
  SAVE_TOO_LARGE,
  /** The saved game is empty or cut short. */
  SAVE_TRUNCATED,
  /** The file is not a saved game. */
  NOT_A_SAVE,
  /** The saved game is damaged. */
  SAVE_DAMAGED,
  /** The game was saved by a newer version. */
  SAVE_TOO_NEW,
  /** The saved game is of another game than Yatzy. */
  OTHER_GAME,
  /** The saved game is well formed, but can't have happened. */
  SAVE_IMPOSSIBLE
}
