/*
 * Code Golf, 8-bit Chess Pixel Counting: how many pixels of a piece's square are white?
 * Language: ANSI C. Run it as `./main wRa1`, or give it such queries on stdin.
 *
 * A square is 8x8 pixels. Each has the piece's colour, the opposite colour or the square's
 * own, as the piece's sprite says. So go through the sprite, and count the white ones.
 */
#include <stdio.h>
#include <string.h>

static const char PIECES[] = "KQBNRP";

/* In the order of PIECES. '.' is the piece's colour, '#' the opposite, '/' the square's. */
static const char SPRITES[8][6][9] = {
    {"////////", "////////", "////////", "////////", "////////", "////////"},
    {"///#.#//", "/#.#.#.#", "///#.#//", "////////", "/#.#.#.#", "////////"},
    {"//#...#/", "//#...#/", "//##..#/", "//#..#//", "/#.....#", "////////"},
    {"///#.#//", "///###//", "//#.#.#/", "/#....#/", "/##...##", "///#.#//"},
    {"///###//", "//#...#/", "///###//", "///#..#/", "//#...#/", "//#...#/"},
    {"//#...#/", "//#...#/", "//#...#/", "//#..#//", "//#...#/", "///#.#//"},
    {"//#...#/", "//#...#/", "//#...#/", "//#...#/", "//#...#/", "//#...#/"},
    {"//#.#.#/", "//#.#.#/", "//#.#.#/", "//#...#/", "//#...#/", "//#...#/"},
};

static int white_pixels(int piece, int is_white, int on_light)
{
    int row, column, count = 0;
    for (row = 0; row < 8; row++)
        for (column = 0; column < 8; column++)
            switch (SPRITES[row][piece][column]) {
            case '.': count += is_white; break;
            case '#': count += !is_white; break;
            default: count += on_light;
            }
    return count;
}

/* Prints nothing unless the four characters are a colour, a piece, a file and a rank. */
static void answer(const char *query)
{
    const char *piece = (const char *)memchr(PIECES, query[1], 6);
    int file = query[2] - 'a', rank = query[3] - '1';
    int on_board = file >= 0 && file < 8 && rank >= 0 && rank < 8;
    int on_light = (file + rank) % 2 == 1; /* a1 is dark, and colours alternate. */
    if ((query[0] == 'w' || query[0] == 'b') && piece != NULL && on_board)
        printf("%d\n", white_pixels(piece - PIECES, query[0] == 'w', on_light));
}

int main(int argc, char **argv)
{
    char last_four[] = "    ";
    int i, current;
    for (i = 1; i < argc; i++)
        if (strlen(argv[i]) == 4)
            answer(argv[i]);
    /* Try every four neighbouring characters, so that blanks and line ends need no care. */
    while (argc == 1 && (current = getchar()) != EOF) {
        memmove(last_four, last_four + 1, 3);
        last_four[3] = current;
        answer(last_four);
    }
    return 0;
}
