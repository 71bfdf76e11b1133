/* No two squares are over 6 moves apart, so one digit does. */
static void put_moves(int from, int to)
{
    char *at = out;
    at[0] = '0' + moves[from][to];
    at[1] = '\n';
    out = at + 2;
}
