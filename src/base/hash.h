#pragma once

#include <stdint.h>
#include <string.h>

/* Eight bytes at a time, since a mask can be half a megabyte. Not for adversaries. */
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    for (size_t done = 0; done < size; done += sizeof hash) {
        uint64_t word = 0;
        if (size - done >= sizeof word)
            memcpy(&word, next + done, sizeof word);
        else
            memcpy(&word, next + done, size - done);
        hash = (hash ^ word ^ size) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 29;
    }
    return hash;
}
