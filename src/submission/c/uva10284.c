/*
 * UVa 10284, Chessboard in FEN. It is also POJ 2512.
 * Language to pick: ANSI C at UVa, and GCC at POJ, whose "C" has no <stdint.h>.
 *
 * Count the empty squares that no piece attacks. A set of squares fits in one 64-bit number,
 * a bitboard. Shifting it moves all its squares at once, so a few shifts find what all the
 * knights attack, or all the rooks, with no loop over pieces or squares.
 */
#include <stdint.h>
#include <stdio.h>

/* Bits go in the order of FEN: a8 is bit 0, h8 is bit 7, and h1 is bit 63. */
typedef uint64_t bitboard;

enum { NORTH = -8, SOUTH = 8, EAST = 1, WEST = -1 }; /* How many bits one step is. */

#define EVERY_BYTE (~(bitboard)0 / 0xff) /* 0x0101010101010101 */
#define FILE_A EVERY_BYTE
#define FILE_H (FILE_A << 7)

/* Each moves a whole set one step. The masks drop what would wrap round to the other side. */
static bitboard north(bitboard set) { return set >> 8; }
static bitboard south(bitboard set) { return set << 8; }
static bitboard east(bitboard set) { return (set << 1) & ~FILE_A; }
static bitboard west(bitboard set) { return (set >> 1) & ~FILE_H; }
static bitboard beside(bitboard set) { return east(set) | west(set); }

static bitboard shift(bitboard set, int bits) { return bits > 0 ? set << bits : set >> -bits; }

/* Spreads `set` in one direction, in strides of 1, 2 and 4, which add up to any distance.
   `open` holds the squares at which a stride can end without meeting a piece or an edge. */
static bitboard slide(bitboard set, bitboard open, int step)
{
    set |= open & shift(set, step);
    open &= shift(open, step);
    set |= open & shift(set, 2 * step);
    open &= shift(open, 2 * step);
    return set | (open & shift(set, 4 * step));
}

/* How many squares each character covers: none for '/' or a blank. */
static unsigned char widths[256];

static void fill_widths(void)
{
    int c;
    for (c = '1'; c <= '8'; c++)
        widths[c] = c - '0';
    for (c = 'A'; c <= 'Z'; c++)
        widths[c] = widths[c - 'A' + 'a'] = 1;
}

/* For each character, the squares where it stands on the current board. */
static bitboard places[256];

/* A letter's squares. They are cleared, ready for the next board. */
static bitboard take(int letter)
{
    bitboard set = places[letter];
    places[letter] = 0;
    return set;
}

static bitboard safe_squares(void)
{
    bitboard white_pawns = take('P'), black_pawns = take('p');
    bitboard kings = take('K') | take('k'), knights = take('N') | take('n');
    bitboard queens = take('Q') | take('q'); /* A queen is both a rook and a bishop. */
    bitboard rooks = queens | take('R') | take('r'), bishops = queens | take('B') | take('b');
    bitboard empty = ~(white_pawns | black_pawns | kings | knights | rooks | bishops);
    bitboard open_east = empty & ~FILE_A, open_west = empty & ~FILE_H;
    bitboard one_aside = beside(knights), two_aside = east(east(knights)) | west(west(knights));

    bitboard attacked = beside(north(white_pawns) | south(black_pawns));
    attacked |= north(kings) | south(kings) | beside(north(kings) | kings | south(kings));
    /* A knight goes two files and one rank, or one file and two ranks. */
    attacked |= north(two_aside) | north(north(one_aside));
    attacked |= south(two_aside) | south(south(one_aside));
    attacked |= slide(rooks, empty, NORTH) | slide(rooks, open_east, EAST);
    attacked |= slide(rooks, empty, SOUTH) | slide(rooks, open_west, WEST);
    attacked |= slide(bishops, open_east, NORTH + EAST) | slide(bishops, open_west, NORTH + WEST);
    attacked |= slide(bishops, open_east, SOUTH + EAST) | slide(bishops, open_west, SOUTH + WEST);
    return empty & ~attacked;
}

/* Adds up the bits in twos, then fours, then bytes. The product sums the bytes in its top one. */
static int count_squares(bitboard set)
{
    set = (set & 0x55 * EVERY_BYTE) + (set >> 1 & 0x55 * EVERY_BYTE);
    set = (set & 0x33 * EVERY_BYTE) + (set >> 2 & 0x33 * EVERY_BYTE);
    set = (set & 0x0f * EVERY_BYTE) + (set >> 4 & 0x0f * EVERY_BYTE);
    return set * EVERY_BYTE >> 56;
}

/* Writes a count below 100 and a line end at `end`, and returns the new end. */
static char *append_count(char *end, int count)
{
    *end = '0' + count / 10;
    end += count >= 10; /* Otherwise that 0 is overwritten, which is quicker than an `if`. */
    *end++ = '0' + count % 10;
    *end++ = '\n';
    return end;
}

#define BLOCK 65536

/* Whole blocks are read and written, which is much quicker than a call for each line. */
int main(void)
{
    static unsigned char input[2 * BLOCK + 1];
    static char output[2 * BLOCK];
    int length, c;

    fill_widths();
    while ((length = fread(input, 1, BLOCK, stdin)) > 0) {
        const unsigned char *at;
        char *end = output;
        /* A block may stop in the middle of a line, so read on to that line's end. */
        while (length < 2 * BLOCK && (c = getchar()) != EOF && c != '\n')
            input[length++] = c;
        input[length] = '\n';
        for (at = input; at < input + length; at++) {
            /* The next square's bit. After h1 it is 0, so any more text changes nothing. */
            bitboard square = 1;
            for (; (c = *at) != '\n'; at++) {
                places[c] |= square;
                square <<= widths[c];
            }
            if (square != 1) /* The line was not blank. */
                end = append_count(end, count_squares(safe_squares()));
        }
        fwrite(output, 1, end - output, stdout);
    }
    return 0;
}
