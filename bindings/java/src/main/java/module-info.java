/** Yatzy for Java: the rules, bots and a coach. Start with {@link spillebord.yatzy.Game}. */
module spillebord.yatzy {
  exports spillebord.yatzy;
}
