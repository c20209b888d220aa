#include "export/web_files.h"

bool web_files_check(problem *error) {
    return WEB_SCRIPT ||
           fail(error, "this tilechase was built without a WebAssembly compiler, so it writes no "
                       "web pages. Install one (Debian: apt install clang lld wasi-libc "
                       "libclang-rt-dev-wasm32) and build it again");
}
