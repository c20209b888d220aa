/* Built once for each reader, which READER names. */
#include "fuzz/readers.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_reader(READER, (const char *)data, size);
    return 0;
}
