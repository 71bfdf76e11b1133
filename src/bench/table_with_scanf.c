/*
 * What the knight submissions are measured against: a table of answers behind scanf and printf.
 * The benchmark defines IN_SENTENCES, as 1 for UVa 439's wording and as 0 for bare numbers.
 */
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    static int moves[64][64];
    char from[3], to[3];
    int a, b, via;
    for (a = 0; a < 64; a++)
        for (b = 0; b < 64; b++)
            moves[a][b] = a == b ? 0 : abs(a / 8 - b / 8) * abs(a % 8 - b % 8) == 2 ? 1 : 64;
    for (via = 0; via < 64; via++)
        for (a = 0; a < 64; a++)
            for (b = 0; b < 64; b++)
                if (moves[a][via] + moves[via][b] < moves[a][b])
                    moves[a][b] = moves[a][via] + moves[via][b];

    while (scanf("%2s %2s", from, to) == 2) {
        int answer = moves[8 * (from[0] - 'a') + from[1] - '1'][8 * (to[0] - 'a') + to[1] - '1'];
#if IN_SENTENCES
        printf("To get from %s to %s takes %d knight moves.\n", from, to, answer);
#else
        printf("%d\n", answer);
#endif
    }
    return 0;
}
