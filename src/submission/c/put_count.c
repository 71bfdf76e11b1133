/* Overwrites a leading zero, to spare a branch. */
static void put_count(unsigned count)
{
    *out = '0' + count / 10;
    out += count > 9;
    *out++ = '0' + count % 10;
    *out++ = '\n';
}
