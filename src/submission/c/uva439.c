/*
 * UVa 439, Knight Moves. It is also POJ 2243, HDU 1372 and Beecrowd 1100.
 * Language to pick: ANSI C at UVa, GCC at POJ and HDU, C at Beecrowd.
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
    /* Whole lines are made once, since fputs is much quicker than printf. */
    static char answers[64][64][64];
    int from, to;
    for (from = 0; from < 64; from++) {
        search_from(from);
        for (to = 0; to < 64; to++)
            sprintf(answers[from][to], "To get from %c%c to %c%c takes %d knight moves.\n",
                    'a' + from / 8, '1' + from % 8, 'a' + to / 8, '1' + to % 8, moves[from][to]);
    }
    while ((from = read_square()) >= 0 && (to = read_square()) >= 0)
        fputs(answers[from][to], stdout);
    return 0;
}
