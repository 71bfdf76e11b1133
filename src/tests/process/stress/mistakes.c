/* `solve PROBLEM MISTAKE [SQUARE SQUARE]` makes that mistake, and no other. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *mistake;

static int makes(const char *name)
{
    return strcmp(mistake, name) == 0;
}

static int attacks(char piece, int down, int right)
{
    int rows = abs(down), files = abs(right);
    int straight = rows + files == 1, diagonal = rows == 1 && files == 1;
    switch (piece) {
    case 'P': return diagonal && down < 0;
    case 'p': return diagonal && down > 0;
    case 'N': case 'n': return rows * files == 2;
    case 'B': case 'b': return diagonal;
    case 'R': case 'r': return straight;
    default: return straight || diagonal;
    }
}

static char board[8][8], attacked[8][8];

static void mark(int row, int file, int down, int right)
{
    int slides = strchr("QRBqrb", board[row][file]) != NULL;
    do {
        row += down;
        file += right;
        if (makes("writes-off-board") && row == 8)
            attacked[row + 1][0] = 1;
        if (row < 0 || row > 7 || file < 0 || file > (makes("edge-square") ? 6 : 7))
            return;
        attacked[row][file] = 1;
    } while (slides && (!board[row][file] || makes("through-pieces")));
}

static int safe_squares(const char *fen)
{
    int square = 0, step, safe = 0;
    memset(board, 0, sizeof board);
    if (!makes("keeps-state"))
        memset(attacked, 0, sizeof attacked);
    for (; *fen > ' '; fen++) {
        if (*fen > '8') {
            board[square / 8][square % 8] = *fen;
            square++;
        } else if (*fen != '/') {
            square += *fen - '0';
        }
    }
    while (makes("endless-loop") && board[2][5] == 'n')
        sleep(1);
    for (square = 0; square < 64; square++) {
        char piece = board[square / 8][square % 8];
        for (step = 0; piece && step < 25; step++)
            if (attacks(piece, step / 5 - 2, step % 5 - 2))
                mark(square / 8, square % 8, step / 5 - 2, step % 5 - 2);
    }
    for (square = 0; square < 64; square++)
        safe += !board[square / 8][square % 8] && !attacked[square / 8][square % 8];
    return safe;
}

static int is_corner(const char *square)
{
    return strchr("ah", square[0]) && strchr("18", square[1]);
}

/* A search that never tries two files left and one rank down. */
static int moves_without_a_direction(const char *from, const char *to)
{
    int moves[64], round, square, next;
    for (square = 0; square < 64; square++)
        moves[square] = square == (from[0] - 'a') * 8 + from[1] - '1' ? 0 : 99;
    for (round = 0; round < 12; round++)
        for (square = 0; square < 64; square++)
            for (next = 0; moves[square] == round && next < 64; next++) {
                int files = next / 8 - square / 8, ranks = next % 8 - square % 8;
                if (abs(files * ranks) == 2 && (files != -2 || ranks != -1) && moves[next] == 99)
                    moves[next] = round + 1;
            }
    return moves[(to[0] - 'a') * 8 + to[1] - '1'];
}

static int knight_moves(const char *from, const char *to)
{
    int files = abs(from[0] - to[0]), ranks = abs(from[1] - to[1]);
    int far = files > ranks ? files : ranks, sum = files + ranks, moves = 0;
    if (makes("missing-direction"))
        return moves_without_a_direction(from, to);
    if (sum == 0)
        return makes("same-square") ? 2 : 0;
    if (sum == 1)
        return 3;
    if (files == ranks && (far == 2 || (far == 1 && is_corner(from))))
        return 4;
    if (files == ranks && far == 1 && is_corner(to) && !makes("knight-formula"))
        return 4;
    while (2 * moves < far || 3 * moves < sum || moves % 2 != sum % 2)
        moves++;
    return moves;
}

int main(int argc, char **argv)
{
    char line[100];
    FILE *input = stdin;
    mistake = argv[2];
    if (argc == 5)
        return printf("%d\n", knight_moves(argv[3], argv[4])) < 0;
    if (makes("opens-file") && !(input = fopen("no-such-input.txt", "r")))
        return 0;
    if (makes("maps-stdin")) {
        struct stat file;
        fstat(0, &file);
        input = fmemopen(mmap(0, file.st_size, PROT_READ, MAP_PRIVATE, 0, 0), file.st_size, "r");
    }
    if (strcmp(argv[1], "nakanj") == 0 && !fgets(line, sizeof line, input))
        return 0;
    while (fgets(line, makes("short-buffer") ? 70 : sizeof line, input)) {
        if (line[0] <= ' ')
            continue;
        if (makes("debug-line"))
            printf("read %s", line);
        if (strcmp(argv[1], "uva10284") == 0)
            printf("%d", safe_squares(line));
        else if (strcmp(argv[1], "uva439") == 0)
            printf("To get from %.2s to %.2s takes %d knight moves.", line, line + 3,
                   knight_moves(line, line + 3));
        else
            printf("%d", knight_moves(line, line + 3));
        puts(makes("white-space") ? " " : "");
    }
    if (makes("exit-status"))
        fputs("giving up\n", stderr);
    return makes("exit-status") ? 3 : 0;
}
