/*
 * The Weekly Challenge 281, task 1: is a square of the chessboard light?
 * Language: ANSI C. Run it as `./main d3`, or give it squares on stdin.
 *
 * a1 is dark, and every step to the next file or rank changes the colour.
 * So a square is light if it is an odd number of steps from a1.
 */
#include <ctype.h>
#include <stdio.h>

/* Prints nothing unless the two characters name a square. */
static void answer(unsigned char letter, unsigned char digit)
{
    int file = tolower(letter) - 'a', rank = digit - '1';
    if (file >= 0 && file < 8 && rank >= 0 && rank < 8)
        puts((file + rank) % 2 == 1 ? "true" : "false");
}

int main(int argc, char **argv)
{
    int i, previous, current;
    for (i = 1; i < argc; i++)
        if (argv[i][0] != '\0')
            answer(argv[i][0], argv[i][1]);
    /* Try every two neighbouring characters, so that blanks and line ends need no care. */
    if (argc == 1)
        for (previous = ' '; (current = getchar()) != EOF; previous = current)
            answer(previous, current);
    return 0;
}
