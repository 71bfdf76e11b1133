/* A solution to UVa 10284 with one bug, for `chessq stress` to find. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char board[8][8], unsafe[8][8];

/* Whether `piece` attacks in the direction of so many rows down and files right. */
static int attacks(char piece, int down, int right)
{
    int straight = abs(down) + abs(right) == 1, diagonal = abs(down * right) == 1;
    switch (tolower(piece)) {
    case 'p': return diagonal && down == (piece == 'P' ? -1 : 1);
    case 'n': return abs(down * right) == 2;
    case 'b': return diagonal;
    case 'r': return straight;
    default: return straight || diagonal;
    }
}

static void mark(char piece, int row, int file, int down, int right)
{
    row += down;
    file += right;
    if (row < 0 || row > 7 || file < 0 || file > 7)
        return;
    unsafe[row][file] = 1;
    if (strchr("qrb", tolower(piece)))
        mark(piece, row, file, down, right);
}

int main(void)
{
    char fen[100], *at;
    while (scanf("%99s", fen) == 1) {
        int square = 0, safe = 0, down, right;
        memset(board, 0, sizeof board);
        memset(unsafe, 0, sizeof unsafe);
        for (at = fen; *at; at++) {
            if (isalpha(*at)) {
                board[square / 8][square % 8] = *at;
                unsafe[square / 8][square % 8] = 1;
                square++;
            } else if (isdigit(*at)) {
                square += *at - '0';
            }
        }
        for (square = 0; square < 64; square++) {
            char piece = board[square / 8][square % 8];
            for (down = -2; piece && down <= 2; down++)
                for (right = -2; right <= 2; right++)
                    if (attacks(piece, down, right))
                        mark(piece, square / 8, square % 8, down, right);
        }
        for (square = 0; square < 64; square++)
            safe += !unsafe[square / 8][square % 8];
        printf("%d\n", safe);
    }
    return 0;
}
