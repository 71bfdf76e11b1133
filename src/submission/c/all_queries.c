/*
 * Answers four chess questions, one a line:
 *
 *   wRa1       white pixels of that piece on that square
 *   FEN board  empty squares that no piece attacks
 *   d3         is the square light?
 *   g2 a8      fewest knight moves
 *
 * Any other line is skipped. Made by `chessq bundle --lang c`; ANSI C.
 */
#include <stdio.h>
#include <string.h>

/* TABLES */

/* No query needs more of its line than this. */
#define KEPT 127

static const char PIECES[] = "KQBNRPkqbnrp";

/* Files and ranks moved: four straight steps, four diagonal, eight leaps. */
static const int STEPS[16][2] = {
    {1, 0}, {-1, 0}, {0, 1},  {0, -1},  {1, 1}, {-1, 1}, {1, -1}, {-1, -1},
    {1, 2}, {-1, 2}, {1, -2}, {-1, -2}, {2, 1}, {-2, 1}, {2, -1}, {-2, -1}};

/* For each of PIECES: the range of STEPS it takes, and how many times. */
static const struct { int first, end, reach; } MOVES[12] = {
    {0, 8, 1}, {0, 8, 7}, {4, 8, 7}, {8, 16, 1}, {0, 4, 7}, {4, 6, 1},
    {0, 8, 1}, {0, 8, 7}, {4, 8, 7}, {8, 16, 1}, {0, 4, 7}, {6, 8, 1}};

static int on_board(int file, int rank)
{
    return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

/* The place of a letter in PIECES, or -1. */
static int piece_of(int letter)
{
    const char *found = letter ? strchr(PIECES, letter) : NULL;
    return found ? (int)(found - PIECES) : -1;
}

/* The square that text starts with (a1 is 0, a2 is 1, h8 is 63), or -1. */
static int square_of(const char *text)
{
    int file = (text[0] | 0x20) - 'a';
    int rank = text[0] ? text[1] - '1' : -1;
    return on_board(file, rank) ? file * 8 + rank : -1;
}

static int is_light(int square)
{
    return (square / 8 + square % 8) % 2;
}

/* Mirrors both squares until the first is in the table's quarter, a1 to d4. */
static int knight_moves(int from, int to)
{
    int mirror = (from % 8 > 3 ? 7 : 0) | (from / 8 > 3 ? 56 : 0);
    from ^= mirror;
    return KNIGHT_MOVES[from / 8 * 4 + from % 8][to ^ mirror] - '0';
}

/* Squares that the text leaves out stay empty. Returns 0 if it is no board. */
static int read_board(const char *text, char board[64])
{
    int file = 0, rank = 7, has_squares = text[strspn(text, "/")] > ' ';
    memset(board, 0, 64);
    for (; *text && *text != ' '; text++) {
        if (*text == '/') {
            file = 0;
            rank--;
        } else if (!on_board(file, rank)) {
            return 0;
        } else if (*text >= '1' && *text <= '8' - file) {
            file += *text - '0';
        } else if (piece_of(*text) >= 0) {
            board[file++ * 8 + rank] = *text;
        } else {
            return 0;
        }
    }
    /* Only the side to move may follow, and after it anything. */
    if (*text && (!strchr("wb", text[1]) || text[2] > ' '))
        return 0;
    return has_squares && rank < 7;
}

static void mark_attacks(const char board[64], int square, char attacked[64])
{
    int piece = piece_of(board[square]), step, distance;
    for (step = MOVES[piece].first; step < MOVES[piece].end; step++) {
        for (distance = 1; distance <= MOVES[piece].reach; distance++) {
            int file = square / 8 + distance * STEPS[step][0];
            int rank = square % 8 + distance * STEPS[step][1];
            if (!on_board(file, rank) || board[file * 8 + rank])
                break;
            attacked[file * 8 + rank] = 1;
        }
    }
}

static int safe_squares(const char board[64])
{
    char attacked[64] = {0};
    int square, count = 0;
    for (square = 0; square < 64; square++)
        if (board[square])
            mark_attacks(board, square, attacked);
    for (square = 0; square < 64; square++)
        count += !board[square] && !attacked[square];
    return count;
}

static void answer_knight(int from, int to)
{
    if (UVA_439)
        printf("To get from %c%d to %c%d takes %d knight moves.\n",
               'a' + from / 8, 1 + from % 8, 'a' + to / 8, 1 + to % 8,
               knight_moves(from, to));
    else
        printf("%d\n", knight_moves(from, to));
}

static void answer(const char *line)
{
    size_t length = strlen(line);
    int first = square_of(line);
    int last = length >= 2 ? square_of(line + length - 2) : -1;
    int role = length == 4 && line[1] <= 'Z' ? piece_of(line[1]) : -1;
    int is_pair = length == 4 || (length == 5 && line[2] == ' ');
    char board[64];

    if (length == 2 && first >= 0)
        puts(is_light(first) ? "true" : "false");
    else if (is_pair && first >= 0 && last >= 0)
        answer_knight(first, last);
    else if (role >= 0 && last >= 0 && line[2] >= 'a' && strchr("wb", line[0]))
        printf("%d\n", WHITE_PIXELS[role + 6 * (line[0] == 'b')][is_light(last)]);
    else if (read_board(strncmp(line, "FEN ", 4) ? line : line + 4, board))
        printf("%d\n", safe_squares(board));
}

/* Quotes, separators and whatever is not printable ASCII only part words. */
static int is_blank(int byte)
{
    return byte <= ' ' || byte > '~' || strchr("\"'[],;-_", byte) != NULL;
}

/* A byte, or a UTF-16 unit capped at 0xff if the input's first byte marks that. */
static int read_unit(int mark)
{
    int first = getchar(), second;
    if (first == EOF || mark < 0xfe || (second = getchar()) == EOF)
        return first;
    if (mark == 0xff)
        return second ? 0xff : first;
    return first ? 0xff : second;
}

/* Gathers each line's words, with single spaces between them. */
int main(void)
{
    char line[KEPT + 1];
    int length = 0, after_blank = 0, mark = getchar();

    ungetc(mark, stdin);
    for (;;) {
        int unit = read_unit(mark);
        if (unit == '\n' || unit == '\r' || unit == EOF) {
            line[length] = '\0';
            answer(line);
            if (unit == EOF)
                return 0;
            length = 0;
        } else if (is_blank(unit)) {
            after_blank = 1;
        } else if (length + 2 <= KEPT) {
            if (after_blank && length > 0)
                line[length++] = ' ';
            line[length++] = (char)unit;
            after_blank = 0;
        }
    }
}
