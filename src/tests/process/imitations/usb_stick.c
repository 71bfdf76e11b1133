/*
 * Preloaded, this makes a folder behave much as on exFAT: chmod is refused, and a file is found
 * whichever case its first letter has.
 */
#define _GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

int fchmod(int file, mode_t mode)
{
    errno = EPERM;
    return -1;
}

static const char *as_listed(const char *path)
{
    static char other[4096];
    char *name;
    if (path == NULL || access(path, F_OK) == 0)
        return path;
    snprintf(other, sizeof other, "%s", path);
    name = strrchr(other, '/') ? strrchr(other, '/') + 1 : other;
    *name = islower(*name) ? toupper(*name) : tolower(*name);
    return access(other, F_OK) == 0 ? other : path;
}

/* Rust asks about a file with this. It has another name here, to keep clear of the headers. */
int ask(int folder, const char *path, int flags, unsigned mask, void *answer) __asm__("statx");
int ask(int folder, const char *path, int flags, unsigned mask, void *answer)
{
    return syscall(SYS_statx, folder, as_listed(path), flags, mask, answer);
}
