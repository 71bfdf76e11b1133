/* The square that text starts with (a1 is 0, a2 is 1, h8 is 63), or -1. */
static int square_of(const char *text)
{
    unsigned file = (text[0] | 0x20) - 'a', rank = text[1] - '1';
    return (file | rank) < 8 ? (int)(file * 8 + rank) : -1;
}
