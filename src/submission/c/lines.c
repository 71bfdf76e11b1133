/* Skips blank lines. `answer` returns where it stopped. */
static void answer_lines(const char *(*answer)(const char *))
{
    /* A block, the rest of its last line, and room to look ahead. */
    static char input[2 * BLOCK + 8];
    size_t length;
    while ((length = fread(input, 1, BLOCK, stdin)) > 0) {
        const char *at;
        int byte;
        while (length < 2 * BLOCK && (byte = getchar()) != EOF && byte != '\n')
            input[length++] = byte;
        input[length] = '\n';
        for (at = input; at < input + length; at++) {
            if (*at <= ' ')
                continue;
            for (at = answer(at); *at != '\n'; at++) {}
            if (out > output + BLOCK)
                flush_output();
        }
    }
    flush_output();
}
