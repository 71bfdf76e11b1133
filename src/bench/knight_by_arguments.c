/* An ordinary solution to `knight`, which takes its query as arguments. */
#include <stdio.h>

int main(int count, char **words)
{
    int moves[8][8] = {{0}}, queue[64], head = 0, tail = 0, x, y;
    if (count != 3)
        return 2;
    queue[tail++] = 8 * (words[1][0] - 'a') + words[1][1] - '1';
    moves[queue[0] / 8][queue[0] % 8] = 1;
    for (; head < tail; head++)
        for (x = 0; x < 8; x++)
            for (y = 0; y < 8; y++) {
                int file = queue[head] / 8, rank = queue[head] % 8, area = (x - file) * (y - rank);
                if (area * area == 4 && !moves[x][y]) {
                    moves[x][y] = moves[file][rank] + 1;
                    queue[tail++] = 8 * x + y;
                }
            }
    printf("%d\n", moves[words[2][0] - 'a'][words[2][1] - '1'] - 1);
    return 0;
}
