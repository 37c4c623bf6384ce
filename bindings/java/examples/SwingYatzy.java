import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.RenderingHints;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.UIManager;
import spillebord.yatzy.Category;
import spillebord.yatzy.Game;
import spillebord.yatzy.GameBuilder;
import spillebord.yatzy.Level;
import spillebord.yatzy.Pad;
import spillebord.yatzy.Sheet;
import spillebord.yatzy.Snapshot;
import spillebord.yatzy.Words;
import spillebord.yatzy.Words.Label;
import spillebord.yatzy.YatzyException;

/** Yatzy against the perfect bot, for the players named on the command line. It knows no rule. */
public final class SwingYatzy {
  private static final Color FELT = new Color(0x1f5c45);
  private static final Color PAPER = new Color(0xfffbf0);
  private static final Color INK = new Color(0x2b2620);
  private static final Color RULING = new Color(0xddd3bd);
  private static final Color GOLD = new Color(0xffe19a);
  private static final int BOT_PAUSE_MILLIS = 800;

  private final Words words = Words.inDefaultLocale();
  private final JLabel news = new JLabel("", SwingConstants.CENTER);
  private final JPanel pad = panel(PAPER);
  private final List<DieButton> dice = new ArrayList<>();
  private final JButton roll = button(Label.ROLL, this::roll);
  private final JButton hint = button(Label.HINT, this::hint);
  private final JButton undo = button(Label.UNDO, this::undo);
  private final Timer botMove;
  private final Game game;
  private final Sheet sheet;

  public static void main(String[] names) {
    GameBuilder builder = Game.builder();
    (names.length > 0 ? List.of(names) : List.of("Ada")).forEach(builder::player);
    Game game = builder.bot("Robot", Level.PERFECT).start();
    UIManager.put("swing.boldMetal", false);
    SwingUtilities.invokeLater(() -> new SwingYatzy(game).open());
  }

  private SwingYatzy(Game game) {
    this.game = game;
    sheet = game.snapshot().rules().sheet();
    botMove = new Timer(BOT_PAUSE_MILLIS, tick -> game.playBot());
    botMove.setRepeats(false);
  }

  private void open() {
    game.addListener(
        (event, snapshot) -> {
          news.setText(words.describe(event, snapshot));
          show(snapshot);
        },
        SwingUtilities::invokeLater);
    JFrame frame = new JFrame("Yatzy");
    frame.setContentPane(table());
    news.setText(words.describe(game.snapshot().rules()));
    show(game.snapshot());
    frame.getRootPane().setDefaultButton(roll);
    frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
    frame.pack();
    frame.setVisible(true);
  }

  private JPanel table() {
    JPanel tray = panel(FELT);
    for (int place = 0; place < sheet.diceCount(); place++) {
      dice.add(new DieButton());
    }
    dice.forEach(tray::add);
    JPanel buttons = panel(FELT);
    hint.setToolTipText(words.name(Label.COACH_NOTE));
    List.of(undo, roll, hint).forEach(buttons::add);
    plain(news).setForeground(PAPER);

    JPanel controls = panel(FELT);
    controls.setLayout(new BorderLayout(0, 6));
    controls.add(news, BorderLayout.NORTH);
    controls.add(tray, BorderLayout.CENTER);
    controls.add(buttons, BorderLayout.SOUTH);
    JPanel table = panel(FELT);
    table.setLayout(new BorderLayout(0, 12));
    table.setBorder(BorderFactory.createEmptyBorder(14, 14, 8, 14));
    table.add(pad, BorderLayout.CENTER);
    table.add(controls, BorderLayout.SOUTH);
    return table;
  }

  private void roll() {
    Set<Integer> hold =
        IntStream.range(0, dice.size())
            .filter(place -> dice.get(place).isSelected())
            .boxed()
            .collect(Collectors.toSet());
    attempt(() -> game.roll(hold));
  }

  private void undo() {
    attempt(game::undo);
  }

  private void hint() {
    Snapshot now = game.snapshot();
    game.advise()
        .thenApply(advice -> advice.best().play())
        .thenApply(best -> words.describe(best, now.situation().orElseThrow(), now.rules()))
        .thenAcceptAsync(news::setText, SwingUtilities::invokeLater);
  }

  private void attempt(Runnable move) {
    try {
      move.run();
    } catch (YatzyException refusal) {
      news.setText(refusal.getMessage());
    }
  }

  private void show(Snapshot now) {
    boolean person = !now.isBotToMove();
    roll.setEnabled(person && now.canRoll());
    hint.setEnabled(person && now.canScore());
    undo.setEnabled(now.canUndo());
    for (int place = 0; place < dice.size(); place++) {
      DieButton die = dice.get(place);
      die.setText(place < now.dice().size() ? String.valueOf(now.dice().get(place)) : "");
      die.setSelected(now.hold().contains(place));
      die.setEnabled(person && now.canHold());
    }
    showPad(now);
    if (now.isBotToMove()) {
      botMove.restart();
    }
  }

  private void showPad(Snapshot now) {
    pad.removeAll();
    pad.setLayout(new GridLayout(0, 1 + now.players().size()));
    pad.add(cell("", SwingConstants.LEFT, Font.BOLD));
    for (int seat = 0; seat < now.players().size(); seat++) {
      JLabel name = cell(now.players().get(seat).name(), SwingConstants.CENTER, Font.BOLD);
      name.setBackground(GOLD);
      name.setOpaque(now.onTurn().orElse(-1) == seat);
      pad.add(name);
    }
    sheet.upperCategories().forEach(category -> addBox(now, category));
    addSum(now, Label.UPPER_SUM, column -> column.upperSum() + " / " + now.rules().bonusAt());
    addSum(now, Label.BONUS, Pad::bonus);
    sheet.lowerCategories().forEach(category -> addBox(now, category));
    addSum(now, Label.TOTAL, Pad::total);
    pad.revalidate();
    pad.repaint();
  }

  private void addBox(Snapshot now, Category category) {
    JLabel name = cell(words.name(category, sheet), SwingConstants.LEFT, Font.PLAIN);
    name.setToolTipText(words.explain(category, now.rules()));
    pad.add(name);
    for (int seat = 0; seat < now.pads().size(); seat++) {
      boolean chooses = now.onTurn().orElse(-1) == seat && !now.isBotToMove();
      if (chooses && now.choices().containsKey(category)) {
        JButton choice = new JButton(now.choices().get(category).toString());
        choice.setBackground(now.choices().get(category) > 0 ? GOLD : PAPER);
        choice.addActionListener(click -> attempt(() -> game.score(category)));
        pad.add(choice);
      } else {
        Integer score = now.pads().get(seat).scores().get(category);
        pad.add(cell(score == null ? "" : score, SwingConstants.CENTER, Font.PLAIN));
      }
    }
  }

  private void addSum(Snapshot now, Label label, Function<Pad, ?> sum) {
    pad.add(cell(words.name(label), SwingConstants.LEFT, Font.BOLD));
    now.pads()
        .forEach(column -> pad.add(cell(sum.apply(column), SwingConstants.CENTER, Font.BOLD)));
  }

  private JButton button(Label label, Runnable action) {
    JButton button = new JButton(words.name(label));
    button.setPreferredSize(new Dimension(120, 36));
    button.addActionListener(click -> action.run());
    return button;
  }

  private static JLabel cell(Object content, int alignment, int style) {
    JLabel cell = plain(new JLabel("", alignment));
    cell.setText(content.toString());
    cell.setFont(new Font(Font.SANS_SERIF, style, 14));
    cell.setForeground(INK);
    cell.setBorder(
        BorderFactory.createCompoundBorder(
            BorderFactory.createMatteBorder(0, 0, 1, 1, RULING),
            BorderFactory.createEmptyBorder(0, 8, 0, 8)));
    cell.setPreferredSize(new Dimension(150, 26));
    return cell;
  }

  /** Swing would read a name that begins with an html tag as a web page. */
  private static <T extends JComponent> T plain(T component) {
    component.putClientProperty("html.disable", true);
    return component;
  }

  private static JPanel panel(Color background) {
    JPanel panel = new JPanel();
    panel.setBackground(background);
    return panel;
  }

  /** A die that is lifted while it is held. Its text is its face, for screen readers too. */
  private static final class DieButton extends JToggleButton {
    private static final long serialVersionUID = 1;
    private static final int SIDE = 64;
    private static final int LIFT = 12;

    /** For each face, the cells of a 3 by 3 grid that have a pip. */
    private static final int[][] PIPS = {
      {}, {4}, {2, 6}, {2, 4, 6}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}
    };

    DieButton() {
      setPreferredSize(new Dimension(SIDE + 1, SIDE + LIFT + 1));
      setBorderPainted(false);
      setContentAreaFilled(false);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      Graphics2D pen = (Graphics2D) graphics.create();
      pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      pen.translate(0, isSelected() ? 0 : LIFT);
      int face = getText().isEmpty() ? 0 : Integer.parseInt(getText());
      pen.setColor(face == 0 ? FELT.darker() : isSelected() ? GOLD : PAPER);
      pen.fillRoundRect(0, 0, SIDE, SIDE, 16, 16);
      pen.setColor(INK);
      for (int cell : PIPS[face]) {
        pen.fillOval(9 + cell % 3 * 17, 9 + cell / 3 * 17, 12, 12);
      }
      if (hasFocus()) {
        pen.drawRoundRect(3, 3, SIDE - 7, SIDE - 7, 12, 12);
      }
      pen.dispose();
    }
  }
}
