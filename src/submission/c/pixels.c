#include <string.h>

static const char ROLES[] = "KQBNRP";

/* Counted from the sprites: on a dark square, and on a light one. */
static const int WHITE_PIXELS[12][2] = {
    /* PIXEL ROWS */
};

/* Answers a query such as "wRa1". */
static const char *answer_piece(const char *text)
{
    const char *role = (const char *)memchr(ROLES, text[1], 6);
    int square = square_of(text + 2), is_black = text[0] == 'b';
    if (!role || square < 0)
        return text;
    put_count(WHITE_PIXELS[6 * is_black + (role - ROLES)][is_light(square)]);
    return text + 4;
}
