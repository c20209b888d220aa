/* Functions that cross between the module and its page. They take only numbers and pointers to
 * text, so the page knows no struct. Other compilers only check this code. */
#pragma once

/* An exported function has no caller in C, and so no header. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(#name))) name
#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name))) name
#else
#define EXPORTED(name) name
#define IMPORTED(name) name
#endif
