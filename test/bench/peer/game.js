/** The least that is a dice game: three dice are thrown, and the turn passes on. */
export const game = {
  name: "dice",
  // It spares the peer a copy of the state for each move.
  disableUndo: true,
  setup: () => ({ dice: [1, 1, 1] }),
  moves: {
    roll({ G, random }) {
      G.dice = random.D6(3);
    },
  },
  turn: { maxMoves: 3 },
};
