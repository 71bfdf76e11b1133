/* Says whether a square such as "d3" is light. */
static const char *answer_square(const char *text)
{
    int square = square_of(text);
    if (square < 0)
        return text;
    put_text(is_light(square) ? "true\n" : "false\n");
    return text + 2;
}
