/*
 * Preloaded, this makes a folder behave much as on NFS: a file stays in it for as long as the
 * process $SAVER has that file open.
 */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

int unlinkat(int folder, const char *name, int flags)
{
    struct stat file, opened;
    char path[64];
    for (int number = 0; number < 256; number++) {
        snprintf(path, sizeof path, "/proc/%s/fd/%d", getenv("SAVER"), number);
        if (fstatat(folder, name, &file, 0) == 0 && stat(path, &opened) == 0
            && file.st_dev == opened.st_dev && file.st_ino == opened.st_ino)
            return 0;
    }
    return syscall(SYS_unlinkat, folder, name, flags);
}
