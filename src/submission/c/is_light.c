/* a1 is dark, and colours alternate. */
static int is_light(int square)
{
    return (square / 8 + square) % 2;
}
