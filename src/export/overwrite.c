#include "export/overwrite.h"

#include "base/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK = 1 << 16 };

static bool read_start(int file, size_t most, buffer *bytes) {
    char block[BLOCK];
    while (bytes->size < most && !bytes->failed) {
        const size_t left = most - bytes->size;
        const ssize_t size = read(file, block, left < BLOCK ? left : BLOCK);
        if (size <= 0)
            return size == 0;
        buffer_add(bytes, block, (size_t)size);
    }
    errno = ENOMEM;
    return !bytes->failed;
}

static bool write_start(int file, const buffer *bytes) {
    for (size_t done = 0; done < bytes->size;) {
        const ssize_t size = pwrite(file, bytes->bytes + done, bytes->size - done, (off_t)done);
        if (size <= 0)
            return false;
        done += (size_t)size;
    }
    return fsync(file) == 0 || errno == EINVAL;
}

/* The file is cut to size last, so only the bytes that are written over need to be kept. */
static bool write_or_restore(int file, const buffer *bytes) {
    struct stat old;
    buffer kept = {0};
    const bool ready = fstat(file, &old) == 0 && read_start(file, bytes->size, &kept);
    const bool written =
        ready && write_start(file, bytes) && ftruncate(file, (off_t)bytes->size) == 0;
    const int cause = errno;
    if (ready && !written) {
        const bool cut = ftruncate(file, old.st_size) == 0; /* first, to free space on the disk */
        (void)cut, (void)write_start(file, &kept);
    }
    buffer_free(&kept);
    errno = cause;
    return written;
}

static bool write_uninterrupted(int file, const buffer *bytes) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const bool written = write_or_restore(file, bytes);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return written;
}

bool overwrite_file(const char *from, const char *to) {
    buffer bytes = {0};
    const int source = open(from, O_RDONLY | O_CLOEXEC);
    const int target = source < 0 ? -1 : open(to, O_RDWR | O_CLOEXEC | O_NOFOLLOW);
    const bool copied =
        target >= 0 && read_start(source, SIZE_MAX, &bytes) && write_uninterrupted(target, &bytes);
    const int cause = errno;
    if (source >= 0)
        close(source);
    if (target >= 0)
        close(target); /* fsync has reported any failure */
    buffer_free(&bytes);
    errno = cause;
    return copied;
}
