/*
 * Preloaded, this makes pipes as macOS does: a new one is marked close-on-exec only in a second
 * step. A program that another thread starts in between would inherit it, so that is reported.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

static _Atomic int unmarked_pipes;

int pipe2(int ends[2], int flags)
{
    if (pipe(ends) != 0)
        return -1;
    unmarked_pipes++;
    usleep(2000);
    for (int end = 0; end < 2; end++)
        fcntl(ends[end], F_SETFD, flags & O_CLOEXEC ? FD_CLOEXEC : 0);
    unmarked_pipes--;
    return 0;
}

int posix_spawnp(void *process, void *file, void *actions, void *settings, void *words, void *variables)
{
    int (*start)(void *, void *, void *, void *, void *, void *) = dlsym(RTLD_NEXT, "posix_spawnp");
    write(2, unmarked_pipes > 0 ? "leak\n" : "start\n", unmarked_pipes > 0 ? 5 : 6);
    return start(process, file, actions, settings, words, variables);
}
