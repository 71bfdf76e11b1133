/* The fewest knight moves between any two squares. */
static char moves[64][64];

/* A breadth-first search from each square, a whole ring at a time.
   Leaps are symmetric, so it does not matter that squares go file first. */
static void fill_moves(void)
{
    int from, to;
    for (from = 0; from < 64; from++) {
        bitboard reached = (bitboard)1 << from;
        for (; ~reached; reached |= knight_attacks(reached))
            for (to = 0; to < 64; to++)
                moves[from][to] += !(reached >> to & 1);
    }
}
