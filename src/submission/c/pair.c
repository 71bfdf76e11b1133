/* Answers a pair such as "g2 a8". A count of cases is no pair, and is skipped. */
static const char *answer_pair(const char *text)
{
    int from = square_of(text), to = square_of(text + 3);
    if (from < 0 || text[2] == '\n' || to < 0)
        return text;
    put_moves(from, to);
    return text + 5;
}
