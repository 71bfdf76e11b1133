#include <string.h>

/* The problem wants "moves" even after 1. */
static void put_moves(int from, int to)
{
    static const char SENTENCE[] = "To get from a1 to a1 takes 0 knight moves.\n";
    char *at = out;
    memcpy(at, SENTENCE, sizeof SENTENCE);
    at[12] += from / 8;
    at[13] += from % 8;
    at[18] += to / 8;
    at[19] += to % 8;
    at[27] += moves[from][to];
    out = at + sizeof SENTENCE - 1;
}
