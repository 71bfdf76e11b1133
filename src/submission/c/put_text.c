#include <string.h>

static void put_text(const char *text)
{
    size_t length = strlen(text);
    memcpy(out, text, length);
    out += length;
}
