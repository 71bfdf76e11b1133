/*
 * SPOJ NAKANJ, Minimum Knight Moves.
 * Language to pick: C.
 *
 * A breadth-first search from one square finds its distance to all the others. There are only
 * 64 squares, so search from each of them first. Every query is then one table lookup.
 */
#include <stdio.h>

/* The fewest moves between two squares. A square is 8 * file + rank: a1 is 0, h8 is 63. */
static int moves[64][64];

/* A knight's eight moves, in files and in ranks. */
static const int FILE_STEP[8] = {1, 2, 2, 1, -1, -2, -2, -1};
static const int RANK_STEP[8] = {2, 1, -1, -2, -2, -1, 1, 2};

/* Squares join the queue nearest first, so the first way found to each is a shortest one. */
static void search_from(int start)
{
    int queue[64], seen[64] = {0}, head, tail = 0, i;
    queue[tail++] = start;
    seen[start] = 1;
    for (head = 0; head < tail; head++)
        for (i = 0; i < 8; i++) {
            int square = queue[head];
            int file = square / 8 + FILE_STEP[i], rank = square % 8 + RANK_STEP[i];
            int next = 8 * file + rank;
            if (file >= 0 && file < 8 && rank >= 0 && rank < 8 && !seen[next]) {
                seen[next] = 1;
                moves[start][next] = moves[start][square] + 1;
                queue[tail++] = next;
            }
        }
}

/* The next square, or -1 at the end of the input. Anything else is skipped. */
static int read_square(void)
{
    int previous, current; /* `| 0x20` makes a letter lower case, more quickly than tolower. */
    for (previous = ' '; (current = getchar()) != EOF; previous = current | 0x20)
        if (previous >= 'a' && previous <= 'h' && current >= '1' && current <= '8')
            return 8 * (previous - 'a') + (current - '1');
    return -1;
}

int main(void)
{
    int from, to;
    for (from = 0; from < 64; from++)
        search_from(from);
    /* The count on the first line is not a square, so it is skipped: just read to the end. */
    while ((from = read_square()) >= 0 && (to = read_square()) >= 0) {
        /* No answer is over 6, so one digit does. putchar is much quicker than printf. */
        putchar('0' + moves[from][to]);
        putchar('\n');
    }
    return 0;
}
