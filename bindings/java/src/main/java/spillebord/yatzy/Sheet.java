package spillebord.yatzy;

import java.util.List;

/** Which score pad is used. */
public enum Sheet {
  /** Five dice and the printed pad's 15 boxes. */
  NORDIC,
  /** Five dice and 13 boxes: no three or four of a kind. */
  COMPACT,
  /** Six dice and 20 boxes. */
  MAXI;

  record Layout(int dice, List<Category> all, List<Category> upper, List<Category> lower) {}

  private volatile Layout layout;

  /** Returns how many dice are rolled. */
  public int diceCount() {
    return layout().dice();
  }

  /** Returns the sheet's boxes, top to bottom. A game has one round for each. */
  public List<Category> categories() {
    return layout().all();
  }

  /** Returns the boxes above the line, which count towards the bonus. */
  public List<Category> upperCategories() {
    return layout().upper();
  }

  /** Returns the boxes below the line. */
  public List<Category> lowerCategories() {
    return layout().lower();
  }

  private Layout layout() {
    if (layout == null) {
      layout = Native.call(Layout.class, "layout", this);
    }
    return layout;
  }
}
