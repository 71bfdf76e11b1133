/* For each FEN character: the squares it covers, and where it stands. */
static unsigned char widths[256];
static bitboard places[256];

static void fill_widths(void)
{
    int letter;
    for (letter = '1'; letter <= 'z'; letter++)
        widths[letter] = letter <= '8' ? letter - '0' : 1;
}

static bitboard take(int letter)
{
    bitboard set = places[letter];
    places[letter] = 0;
    return set;
}

/* Fills both ways along lines of `step` bits, in strides of 1, 2 and 4
   (Kogge-Stone). A step up must not wrap round onto `edge`. */
static bitboard slide(bitboard sliders, bitboard empty, int step, bitboard edge)
{
    bitboard up = sliders, open_up = empty & ~edge;
    bitboard down = sliders, open_down = empty & ~edge >> step;
    int shift;
    for (shift = step; shift <= 4 * step; shift *= 2) {
        up |= open_up & up << shift;
        down |= open_down & down >> shift;
        open_up &= open_up << shift;
        open_down &= open_down >> shift;
    }
    return up | down;
}

/* Sums bits in twos, fours, eights, then all bytes. */
static unsigned size_of(bitboard set)
{
    set -= set >> 1 & 0x55 * FILE_A;
    set = (set & 0x33 * FILE_A) + (set >> 2 & 0x33 * FILE_A);
    return ((set + (set >> 4)) & 0x0f * FILE_A) * FILE_A >> 56;
}

static bitboard safe_squares(void)
{
    bitboard white_pawns = take('P'), black_pawns = take('p');
    bitboard kings = take('K') | take('k'), knights = take('N') | take('n');
    bitboard queens = take('Q') | take('q');
    bitboard rooks = queens | take('R') | take('r');
    bitboard bishops = queens | take('B') | take('b');
    bitboard empty = ~(white_pawns | black_pawns | kings | knights | rooks | bishops);
    /* Rank 8 is the low byte. Kings and pawns attack beside these. */
    bitboard column = kings >> 8 | kings | kings << 8;
    bitboard ahead = column | white_pawns >> 8 | black_pawns << 8;
    return empty & ~(column | east(ahead) | west(ahead) | knight_attacks(knights)
        | slide(rooks, empty, 1, FILE_A) | slide(rooks, empty, 8, 0)
        | slide(bishops, empty, 9, FILE_A) | slide(bishops, empty, 7, FILE_H));
}

static const char *answer_board(const char *text)
{
    bitboard square = 1;
    for (; *text > ' '; text++) {
        unsigned char letter = *text;
        places[letter] |= square;
        square <<= widths[letter];
    }
    put_count(size_of(safe_squares()));
    return text;
}
