/*
 * Answers four chess questions, one a line. A line that is none of them is skipped.
 * Language to pick: ANSI C, or C++11. At POJ pick GCC, since its "C" has no <stdint.h>.
 *
 *   wRa1       white pixels of that piece on that square
 *   FEN board  empty squares that no piece attacks
 *   d3         is the square light?
 *   g2 a8      fewest knight moves
 */
#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* 1 words knight moves as UVa 439 does, and 0 as a bare number. */
#define UVA_439_WORDING 0

#define LINE_LIMIT 65536

/* A set of squares, in the order of FEN: a8 is bit 0, h8 is bit 7, and h1 is bit 63. */
typedef uint64_t bitboard;

#define FILE_A (~(bitboard)0 / 0xff)
#define FILE_H (FILE_A << 7)

/* The bit number of the square that `text` starts with, or -1. */
static int square_of(const char *text)
{
    int file = tolower(text[0]) - 'a', row = '8' - text[1];
    return file >= 0 && file < 8 && row >= 0 && row < 8 ? 8 * row + file : -1;
}

static int is_light(int square) { return (square / 8 + square % 8) % 2 == 0; }

static bitboard east(bitboard set) { return (set << 1) & ~FILE_A; }
static bitboard west(bitboard set) { return (set >> 1) & ~FILE_H; }

static bitboard knight_attacks(bitboard set)
{
    bitboard one = east(set) | west(set), two = east(east(set)) | west(west(set));
    return one << 16 | one >> 16 | two << 8 | two >> 8;
}

/* Spreads `set` both ways along lines of `step` bits, in strides of 1, 2 and 4. A step to a
   higher bit must not wrap round onto `edge`. */
static bitboard slide(bitboard set, bitboard empty, int step, bitboard edge)
{
    bitboard up = set, open_up = empty & ~edge, down = set, open_down = empty & ~edge >> step;
    int stride;
    for (stride = step; stride <= 4 * step; stride *= 2) {
        up |= open_up & up << stride;
        down |= open_down & down >> stride;
        open_up &= open_up << stride;
        open_down &= open_down >> stride;
    }
    return up | down;
}

/* `at` holds the squares of each FEN letter. */
static int count_safe_squares(const bitboard *at)
{
    bitboard kings = at['K'] | at['k'], knights = at['N'] | at['n'], queens = at['Q'] | at['q'];
    bitboard rooks = queens | at['R'] | at['r'], bishops = queens | at['B'] | at['b'];
    bitboard empty = ~(at['P'] | at['p'] | kings | knights | rooks | bishops);
    /* Kings and pawns attack the squares beside these. */
    bitboard column = kings >> 8 | kings | kings << 8;
    bitboard ahead = column | at['P'] >> 8 | at['p'] << 8;
    bitboard safe = empty & ~(column | east(ahead) | west(ahead) | knight_attacks(knights)
        | slide(rooks, empty, 1, FILE_A) | slide(rooks, empty, 8, 0)
        | slide(bishops, empty, 9, FILE_A) | slide(bishops, empty, 7, FILE_H));
    int count = 0;
    for (; safe != 0; safe &= safe - 1)
        count++;
    return count;
}

static int moves[64][64];

/* A breadth-first search from each square. Each round adds a move to every square that is
   not reached yet. */
static void fill_moves(void)
{
    int from, to;
    bitboard reached;
    for (from = 0; from < 64; from++)
        for (reached = (bitboard)1 << from; ~reached; reached |= knight_attacks(reached))
            for (to = 0; to < 64; to++)
                moves[from][to] += !(reached >> to & 1);
}

static void answer_pair(int from, int to)
{
    if (UVA_439_WORDING)
        printf("To get from %c%c to %c%c takes %d knight moves.\n",
               'a' + from % 8, '8' - from / 8, 'a' + to % 8, '8' - to / 8, moves[from][to]);
    else
        printf("%d\n", moves[from][to]);
}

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

static void answer_piece(int colour, int letter, int square)
{
    const char *piece = strchr(PIECES, letter);
    int i, count = 0;
    if (piece == NULL)
        return;
    for (i = 0; i < 64; i++) {
        char pixel = SPRITES[i / 8][piece - PIECES][i % 8];
        count += pixel == '/' ? is_light(square) : (pixel == '.') == (colour == 'w');
    }
    printf("%d\n", count);
}

/* What stands between two words of a gathered line. */
static int is_gap(int byte)
{
    return byte == ' ' || byte == ';';
}

/* Puts the board that `text` starts with in `places`. Squares that it leaves out are empty.
   Returns what follows the board, or NULL if there is none. */
static const char *read_board(const char *text, bitboard places[128])
{
    int file = 0, row = 0, has_squares = 0;
    for (; *text && !is_gap(*text); text++) {
        if (*text == '/') {
            file = 0;
            row++;
            continue;
        }
        has_squares = 1;
        if (file > 7 || row > 7)
            return NULL;
        if (*text >= '1' && *text <= '8' - file)
            file += *text - '0';
        else if (strchr("KQBNRPkqbnrp", *text))
            places[(int)*text] |= (bitboard)1 << (8 * row + file++);
        else
            return NULL;
    }
    return has_squares && row > 0 ? text : NULL;
}

/* Whether `text` has eight runs of pieces and digits with slashes between them. */
static int holds_board(const char *text)
{
    int runs = 0;
    while (*text && runs < 8) {
        size_t length = strspn(text, "KQBNRPkqbnrp12345678");
        text += length;
        runs = length > 0 && (runs == 7 || *text == '/') ? runs + 1 : 0;
        text += *text != '\0';
    }
    return runs == 8;
}

/* Nothing, a note with no slash, or the side to move and then anything but a second board. */
static int may_follow_board(const char *rest)
{
    if (*rest == ';')
        return !strpbrk(rest, "/\t");
    return !*rest || (strchr("wb", rest[1]) && (!rest[2] || is_gap(rest[2])) && !holds_board(rest));
}

static void answer_board(const char *line)
{
    bitboard places[128] = {0};
    int is_tag = strncmp(line, "FEN ", 4) == 0;
    const char *rest = read_board(is_tag ? line + 4 : line, places);
    if (rest && may_follow_board(rest) && !(is_tag && strstr(rest, "FEN ")))
        printf("%d\n", count_safe_squares(places));
}

static void answer_line(const char *line)
{
    size_t length = strlen(line);
    int is_pair = length == 4 || (length == 5 && is_gap(line[2]));
    int first = square_of(line), last = is_pair ? square_of(line + length - 2) : -1;

    if (length == 2 && first >= 0)
        puts(is_light(first) ? "true" : "false");
    else if (first >= 0 && last >= 0)
        answer_pair(first, last);
    else if (length == 4 && last >= 0 && islower(line[2]) && strchr("wb", line[0]))
        answer_piece(line[0], line[1], last);
    else
        answer_board(line);
}

/* The next character. A first byte of 0xfe or 0xff starts a UTF-16 byte-order mark: then a
   character takes two bytes, and any beyond 0xff is read as 0xff. */
static int read_char(int first_byte)
{
    int first = getchar(), second;
    if (first == EOF || first_byte < 0xfe || (second = getchar()) == EOF)
        return first;
    if (first_byte == 0xff)
        return second ? 0xff : first;
    return first ? 0xff : second;
}

/* A comment runs from a blank and a quote to the next quote that is not escaped. It may hold
   a board, so its slashes become tabs. */
static void hide_comments(char *text)
{
    char *comment = NULL;
    text += strspn(text, " [FEN");
    if (*text == '"') /* It wraps the line or a tag's value, up to the last quote. */
        *strrchr(text, '"') = ' ';
    while (*text) {
        int step = 1;
        if (comment && *text == '"') {
            for (; comment < text; comment++)
                if (*comment == '/')
                    *comment = '\t';
            comment = NULL;
        } else if (comment) {
            step += *text == '\\' && text[1];
        } else if (*text == '[') {
            sscanf(text, "[ FEN \"%n", &step);
        } else if (*text == ' ' && text[1] == '"') {
            comment = ++text;
        }
        text += step;
    }
}

/* The blanks, quotes and separators between two words become one ' ', or ';' if they hold one. */
static void gather_words(char *line)
{
    char *text, *end = line, gap = 0;
    for (text = line; *text; text++) {
        if (strchr(" \"'[],;-_", *text)) {
            gap = gap == ';' || *text == ';' ? ';' : ' ';
            continue;
        }
        if (gap && end > line)
            *end++ = gap;
        *end++ = *text;
        gap = 0;
    }
    *end = '\0';
}

int main(void)
{
    static char line[LINE_LIMIT + 1];
    int c, first_byte = getchar();

    ungetc(first_byte, stdin);
    fill_moves();
    do {
        int length = 0;
        /* Whatever is not printable ASCII counts as a blank. */
        while ((c = read_char(first_byte)) != EOF && c != '\n' && c != '\r')
            if (length < LINE_LIMIT)
                line[length++] = c < ' ' || c > '~' ? ' ' : (char)c;
        line[length] = '\0';
        hide_comments(line);
        gather_words(line);
        answer_line(line);
    } while (c != EOF);
    return 0;
}
