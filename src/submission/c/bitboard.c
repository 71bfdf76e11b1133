#include <stdint.h>

/* A set of squares: a byte a rank, a bit a square. */
typedef uint64_t bitboard;

#define FILE_A (~(bitboard)0 / 0xff)
#define FILE_H (FILE_A << 7)

static bitboard east(bitboard set) { return set << 1 & ~FILE_A; }
static bitboard west(bitboard set) { return set >> 1 & ~FILE_H; }

static bitboard knight_attacks(bitboard set)
{
    bitboard one = east(set) | west(set);
    bitboard two = east(east(set)) | west(west(set));
    return one << 16 | one >> 16 | two << 8 | two >> 8;
}
