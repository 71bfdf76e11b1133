#include <stdio.h>

#define BLOCK 65536

/* Answers gather here, up to `out`. One more always fits. */
static char output[BLOCK + 64], *out = output;

static void flush_output(void)
{
    fwrite(output, 1, out - output, stdout);
    out = output;
}
