#include <string.h>

/* The most of a line that is read. */
#define KEPT 65536

/* What stands between two words of a gathered line. */
static int is_gap(int byte)
{
    return byte == ' ' || byte == ';';
}

/*
 * Copies the board that text starts with to `cells`, at a character a square.
 * Squares that it leaves out are empty. Returns what follows, or NULL.
 */
static const char *spread_board(const char *text, char cells[64])
{
    int file = 0, row = 0, has_squares = 0;
    memset(cells, '1', 64);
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
            cells[row * 8 + file++] = *text;
        else
            return NULL;
    }
    return has_squares && row > 0 ? text : NULL;
}

/* Nothing, a note with no slash, or the side to move and then anything. */
static int may_follow_board(const char *rest)
{
    if (*rest == ';')
        return !strchr(rest, '/');
    return !*rest || (strchr("wb", rest[1]) && (!rest[2] || is_gap(rest[2])));
}

static void answer_board_line(const char *line)
{
    char cells[65] = {0};
    int is_tag = strncmp(line, "FEN ", 4) == 0;
    const char *rest = spread_board(is_tag ? line + 4 : line, cells);
    if (rest && may_follow_board(rest) && !(is_tag && strstr(rest, "FEN ")))
        answer_board(cells);
}

/*
 * A line's shape tells its question, and any other line is skipped:
 *
 *   wRa1       white pixels of that piece on that square
 *   FEN board  empty squares that no piece attacks
 *   d3         is the square light?
 *   g2 a8      fewest knight moves
 */
static void answer_line(const char *line)
{
    size_t length = strlen(line);
    int is_pair = length == 4 || (length == 5 && is_gap(line[2]));
    int first = square_of(line), last = is_pair ? square_of(line + length - 2) : -1;

    if (length == 2 && first >= 0)
        answer_square(line);
    else if (first >= 0 && last >= 0)
        put_moves(first, last);
    else if (length == 4 && last >= 0 && line[2] >= 'a' && strchr("wb", line[0]))
        answer_piece(line);
    else
        answer_board_line(line);
    flush_output();
}

/* Quotes, separators and whatever is not printable ASCII only part words. */
static int is_blank(int byte)
{
    return byte <= ' ' || byte > '~' || strchr("\"'[],;-_", byte) != NULL;
}

/* A byte, or a UTF-16 unit capped at 0xff if the input's first byte is a BOM's. */
static int read_unit(int first_byte)
{
    int first = getchar(), second;
    if (first == EOF || first_byte < 0xfe || (second = getchar()) == EOF)
        return first;
    if (first_byte == 0xff)
        return second ? 0xff : first;
    return first ? 0xff : second;
}

/* Gathers each line's words, with one gap between two: `;` if one was among the blanks. */
int main(void)
{
    static char line[KEPT + 1];
    int length = 0, gap = 0, first_byte = getchar();

    ungetc(first_byte, stdin);
    fill_widths();
    fill_moves();
    for (;;) {
        int unit = read_unit(first_byte);
        if (unit == '\n' || unit == '\r' || unit == EOF) {
            line[length] = '\0';
            answer_line(line);
            if (unit == EOF)
                return 0;
            length = 0;
        } else if (is_blank(unit)) {
            gap = gap == ';' || unit == ';' ? ';' : ' ';
        } else if (length + 2 <= KEPT) {
            if (gap && length > 0)
                line[length++] = (char)gap;
            line[length++] = (char)unit;
            gap = 0;
        }
    }
}
